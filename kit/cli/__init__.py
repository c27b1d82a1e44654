"""The command line: parse, call the API, report."""

import gc
import io
import signal
import sys
from typing import NoReturn

from kit.cli.terminal import INTERRUPTED, STOPPED
from kit.saving.locks import STOPPING_SIGNALS

BETWEEN_COLLECTIONS = 1_000_000  # New objects. A run makes very many, and next to no cycles before it ends.


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A console may not be able to show every name.
            stream.reconfigure(errors="backslashreplace")
    for number in STOPPING_SIGNALS:  # A closed terminal tidies up, as Ctrl-C does.
        if signal.getsignal(number) != signal.SIG_IGN:  # As it is under nohup.
            signal.signal(number, signal.default_int_handler)
    gc.set_threshold(BETWEEN_COLLECTIONS, 50, 100)
    try:
        from kit.cli.running import run  # Here, so that Ctrl-C while it loads is caught too.

        code = run(sys.argv[1:])
        gc.freeze()  # Or Python would go through every object again on its way out.
        sys.exit(code)
    except KeyboardInterrupt:
        print(STOPPED, file=sys.stderr)
        sys.exit(INTERRUPTED)
