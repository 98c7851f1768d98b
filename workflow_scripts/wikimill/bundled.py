"""Where the Snakefile, the rules and the default config are: inside the wheel, or at the top of a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE / "workflow_files" if (PACKAGE / "workflow_files").is_dir() else PACKAGE.parents[1]
CONFIG = ROOT / "config"
