"""Where the outside samples are. They are not part of the project."""

import os
from pathlib import Path

SAMPLES = Path(os.environ.get("QUIZ_SAMPLES") or Path(__file__).resolve().parents[3] / "shared" / "samples")
MISSING = f"the outside samples are not in {SAMPLES}; QUIZ_SAMPLES names another folder"
