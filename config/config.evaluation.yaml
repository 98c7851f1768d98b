evaluation:
  size: 50          # claims in each sample: one of text, of tables and of the linker, and one for each list domain
  seed: 1
  verdicts: verdicts # the folder of your verdicts, with a folder in it for each wiki. No run changes a file there
  # What a sheet's verdict column may say besides right, wrong and skip, in any case.
  words: {"yes": right, "y": right, "1": right, "true": right, correct: right, ok: right, ✓: right, ✔: right,
    "no": wrong, "n": wrong, "0": wrong, "false": wrong, incorrect: wrong, ✗: wrong, ✘: wrong, unsure: skip, "?": skip}
