"""Shows a file or folder in the system's own viewer."""

import os
import subprocess
import sys
from pathlib import Path


def show(path: Path) -> bool:
    """Whether a viewer could be started."""
    try:
        if sys.platform == "win32":
            os.startfile(path.resolve())
        else:
            command = ["open" if sys.platform == "darwin" else "xdg-open", str(path.resolve())]
            quiet = subprocess.DEVNULL
            viewer = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
            return viewer.wait(timeout=0.5) == 0
    except OSError:
        return False
    except subprocess.TimeoutExpired:  # Some openers stay for as long as the viewer does.
        pass
    return True
