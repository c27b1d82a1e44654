"""`kitgen web`."""

import gc
import sys
import webbrowser
from contextlib import suppress
from threading import Thread

from kit.cli.terminal import tell
from kit.web.server import listening

BETWEEN_COLLECTIONS = 100_000  # Fewer than for one command, since each run leaves cycles when it ends.


def serve(port: int | None, opens: bool) -> None:
    gc.set_threshold(BETWEEN_COLLECTIONS)
    with listening(port) as server, suppress(KeyboardInterrupt):
        tell(f"kitgen is at {server.address}")
        tell("Keep this window open while you use it. To stop, press Ctrl-C.")
        sys.stdout.flush()
        if opens:  # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()
