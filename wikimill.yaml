# The release that `dvc repro` and `snakemake all` build. Commit this file.
wikis: [sample-en, sample-it]

# Settings for every wiki go here, and override the defaults and the language's file.
# download:
#   contact: you@example.org

# Settings for one wiki go under its name.
# per_wiki:
#   itwiki:
#     dump: {date: 2026-12-01}
#     text: {captions: true}
