"""The command line: parse, call the API, report."""

import atexit
import gc
import io
import os
import signal
import sys
from typing import NoReturn

from kit.cli.terminal import INTERRUPTED, STOPPED
from kit.saving.locks import STOPPING_SIGNALS

BETWEEN_COLLECTIONS = 1_000_000  # New objects. A run makes very many, and next to no cycles before it ends.
CRASHED = 1  # The exit code that Python gives after a traceback.


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A console may not be able to show every name.
            stream.reconfigure(errors="backslashreplace")
    for number in STOPPING_SIGNALS:  # A closed terminal tidies up, as Ctrl-C does.
        if signal.getsignal(number) != signal.SIG_IGN:  # As it is under nohup.
            signal.signal(number, signal.default_int_handler)
    gc.set_threshold(BETWEEN_COLLECTIONS, 50, 100)
    code = CRASHED
    atexit.register(lambda: _leave_at_once(code))  # Registered first, so it runs after libraries have tidied up.
    try:
        from kit.cli.running import run  # Here, so that Ctrl-C while it loads is caught too.

        code = run(sys.argv[1:])
    except KeyboardInterrupt:
        print(STOPPED, file=sys.stderr)
        code = INTERRUPTED
    sys.exit(code)


def _leave_at_once(code: int) -> NoReturn:
    """Python would otherwise free every object, one by one, on its way out."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        stream.flush()
    os._exit(code)
