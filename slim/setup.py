"""`pip install ./slim`: the same package, requiring only what an int8 pipeline runs on."""

import os
import runpy
from pathlib import Path

os.chdir(Path(__file__).resolve().parent.parent)
runpy.run_path("setup.py", {"TAG": "+slim"})
