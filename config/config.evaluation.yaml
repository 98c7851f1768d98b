evaluation:
  size: 50          # claims in each sample: one of text, of tables and of the linker, and one for each list domain
  seed: 1
  verdicts: verdicts # the folder of your verdicts, with a folder in it for each wiki. No run changes a file there
  words:            # what a sheet's verdict column may say, in any case
    right: [right, correct, "yes", "y", "true", ok, "1", ✓, ✔]
    wrong: [wrong, incorrect, "no", "n", "false", "0", ✗, ✘]
    skip: [skip, unsure, "?"]
