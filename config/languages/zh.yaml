# Chinese.

counts:
  min_form_length: 1 # one character is often a whole name
