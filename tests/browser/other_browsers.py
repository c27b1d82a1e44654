"""Firefox and WebKit as Debian ships them, which Playwright cannot drive. Both take WebDriver's commands."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

LOOPBACK = "127.0.0.1"
PATIENCE = 120  # Seconds.


class Refused(Exception):
    """The browser could not do a command, perhaps only because the page is changing."""


def eventually(attempt, what):
    """The first result that is not empty."""
    deadline, refusal = time.monotonic() + PATIENCE, None
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except (Refused, ConnectionRefusedError) as error:
            refusal = error
        time.sleep(0.1)
    raise AssertionError(f"Waited in vain for {what}.") from refusal


@contextmanager
def running(*command, **options):
    """A program, which is ended with all that it has started."""
    with subprocess.Popen(command, start_new_session=True, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def virtual_screen():
    """Gives its DISPLAY."""
    with running("Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"


def _at_home(home, display):
    """The environment of a user who has never opened a browser."""
    others = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND_"))}
    return others | {"HOME": str(home), "DISPLAY": display, "LC_ALL": "C.UTF-8"}


def _mouse(*actions):
    return [{"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": actions}]


class Firefox:
    """Through Marionette, Firefox's own carrier for the commands, since Debian has no geckodriver."""

    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self._send("NewSession")

    @classmethod
    @contextmanager
    def started(cls, home, display):
        preferences = {
            "marionette.port": 0,
            "browser.download.folderList": 2,
            "browser.download.dir": str(home),
            "browser.download.alwaysOpenPanel": False,
        }
        profile = home / "profile"
        profile.mkdir()
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
        (profile / "user.js").write_text("".join(lines))
        command = "firefox-esr", "--marionette", "--no-remote", "--profile", profile, "--width=1366", "--height=860"
        with running(*command, env=_at_home(home, display), stdout=subprocess.DEVNULL):
            chosen = profile / "MarionetteActivePort"
            port = eventually(lambda: chosen.exists() and chosen.read_text(), "Firefox to start")
            with socket.create_connection((LOOPBACK, int(port)), PATIENCE) as line, line.makefile("rwb") as stream:
                yield cls(stream)

    def goes_to(self, address):
        self._send("Navigate", url=address)

    def runs(self, script, *arguments):
        return self._send("ExecuteScript", script=script, args=arguments)

    def clicks(self, element):
        self._send("ElementClick", id=next(iter(element.values())))

    def points(self, *actions):
        self._send("PerformActions", actions=_mouse(*actions))

    def _send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise Refused(error["message"])
        return result.get("value")

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))


class WebKit:
    """Safari's engine, in WebKitGTK's small browser."""

    def __init__(self, port):
        self._port, self._session = port, "/session"
        started = eventually(lambda: self._send("", capabilities={}), "WebKit to start")
        self._session += f"/{started['sessionId']}"
        self._send("/window/rect", width=1366, height=860)

    @classmethod
    @contextmanager
    def started(cls, home, display):
        with socket.create_server((LOOPBACK, 0)) as free:
            port = free.getsockname()[1]
        # With no graphics card, compositing the page's animations takes as long as the work does.
        environment = _at_home(home, display) | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with running("WebKitWebDriver", f"--port={port}", env=environment, stdout=subprocess.DEVNULL):
            yield cls(port)

    def goes_to(self, address):
        self._send("/url", url=address)

    def runs(self, script, *arguments):
        return self._send("/execute/sync", script=script, args=arguments)

    def clicks(self, element):
        self._send(f"/element/{next(iter(element.values()))}/click")

    def points(self, *actions):
        self._send("/actions", actions=_mouse(*actions))

    def _send(self, path, method="POST", **parameters):
        connection = HTTPConnection(LOOPBACK, self._port, timeout=PATIENCE)
        connection.request(method, self._session + path, json.dumps(parameters) if method == "POST" else None)
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        if response.status != 200:
            raise Refused(f"{value['error']}: {value['message']}")
        return value
