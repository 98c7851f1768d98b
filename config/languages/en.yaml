# English.

parse:
  ordinal_endings: [st, nd, rd, th]
  list_titles: ["List of *", "Lists of *"]
  disambiguation_titles: ["* (disambiguation)"]

text:
  appendix_headings:
    references: [References, Reference, Citations, References and notes, Notes and references, Notes and citations,
      References and sources, Footnotes and references, References and footnotes, References and external links]
    notes: [Notes, Note, Footnotes, Endnotes, Explanatory notes, Informational notes]
    see_also: [See also]
    external_links: [External links, External link]

tokens:
  function_words: [a, about, above, after, again, against, all, also, although, am, among, an, and, another, any, are,
    as, at, be, because, been, before, being, below, between, both, but, by, can, could, d, did, do, does, doing,
    down, during, each, either, few, for, from, had, has, have, having, he, her, here, hers, herself, him, himself,
    his, how, however, i, if, in, into, is, it, its, itself, just, ll, m, many, may, me, might, more, most, much,
    must, my, myself, neither, "no", nor, not, now, of, "off", "on", once, only, onto, or, other, others, our, ours,
    out, over, own, re, s, same, shall, she, should, since, so, some, such, t, than, that, the, their, theirs, them,
    themselves, then, there, these, they, this, those, though, through, thus, to, too, under, until, up, upon, us, ve,
    very, was, we, were, what, when, where, whether, which, while, who, whom, whose, why, will, with, within, without,
    would, yet, you, your, yours]

infoboxes:
  text_fields+: [codes, refnum, ebi, pubchem, color, colour, zip, postcode, phone]
  date_fields+: [born, died, founded, established, formed, built, opened, closed, released, launched]

passages:
  source_headings: [Further reading, Sources, Works cited, Cited works, Cited sources, General references, General sources,
    General and cited references, General and cited sources, Secondary sources, Secondary literature, Additional reading,
    Suggested reading, Other sources, Print sources]
  mixed_source_headings: [Bibliography, Select bibliography, Selected bibliography, Literature]

linker:
  honorifics: [Mr, Mrs, Ms, Miss, Dr, Prof, Professor, President, Senator, Sen, Governor, Gov, Rep, Chancellor, Minister,
    Secretary, Mayor, Judge, Justice, General, Gen, Colonel, Admiral, Captain, Coach, Chairman, Ambassador, Rev]
