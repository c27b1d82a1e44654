"""`kitgen web`."""

import sys
import webbrowser
from contextlib import suppress
from threading import Thread

from kit.cli.terminal import tell
from kit.web.server import listening


def serve(port: int | None, opens: bool) -> None:
    with listening(port) as server, suppress(KeyboardInterrupt):
        tell(f"kitgen is at {server.address}")
        tell("Keep this window open while you use it. To stop, press Ctrl-C.")
        sys.stdout.flush()
        if opens:  # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()
