# Finnish. See docs/templates.md.

templates:
  # For {{GRAMMAR:}}, which only adds endings. They follow the word's last vowel, and "wiki" has front vowels.
  rewrites:
    grammar genitive: {"(?i)[aeiouyäö]$": '\g<0>n', "$": in}
    grammar illative: {"(?i)[aeiouyäö]$": '\g<0>\g<0>n', "$": iin}
    grammar elative: {"(?i)wiki$": '\g<0>stä', "(?i)[aou][^äöy]*(?<=[aeiou])$": '\g<0>sta', "(?i)[aou][^äöy]*$": '\g<0>ista',
      "(?i)[eiyäö]$": '\g<0>stä', "$": istä}
    grammar inessive: {"(?i)wiki$": '\g<0>ssä', "(?i)[aou][^äöy]*(?<=[aeiou])$": '\g<0>ssa', "(?i)[aou][^äöy]*$": '\g<0>issa',
      "(?i)[eiyäö]$": '\g<0>ssä', "$": issä}
    grammar partitive: {"(?i)wiki$": '\g<0>ä', "(?i)[aou][^äöy]*(?<=[aeiou])$": '\g<0>a', "(?i)[aou][^äöy]*$": '\g<0>ia',
      "(?i)[eiyäö]$": '\g<0>ä', "$": iä}
