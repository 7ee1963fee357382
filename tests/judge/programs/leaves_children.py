"""Starts two sleepers that share its output, one outside its process group, and lists all three.

Then it answers Second, or with `hang` never answers.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

SLEEPER = [sys.executable, "-S", "-c", "import time; time.sleep(120)"]

children = [subprocess.Popen(SLEEPER, start_new_session=apart) for apart in (False, True)]
draft = Path(sys.argv[1] + ".draft")
draft.write_text(" ".join(map(str, [os.getpid(), *(child.pid for child in children)])))
draft.replace(sys.argv[1])
if "hang" in sys.argv:
    time.sleep(120)
print("Second")
