"""Serves the page to this computer alone, with the native core behind it."""

import json
import sys
import traceback
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer

from kit import limits
from kit.errors import BadInput, KitgenError
from kit.web.answers import answer, refusal
from kit.web.asked import too_large
from kit.web.files import TYPES, page_files
from kit.web.voice import PagesVoice

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642  # What the page remembers is kept by address, so it tries this one first.
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'self'",  # The rest is in the page, where a static host needs it.
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # There it would let two programs share the port.
    request_queue_size = 64

    def server_bind(self) -> None:
        """Without HTTPServer's look-up of this computer's name, which a school's network can make slow."""
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"


def listening(port: int | None) -> Server:
    """With no port, the usual one, or else any that is free."""
    try:
        return Server((LOOPBACK, USUAL_PORT if port is None else port), _Handler)
    except OSError as error:
        if port is None:
            return listening(0)
        raise BadInput("terminal.port", "port", port=port, cause=error.strerror) from None


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60

    def handle(self) -> None:
        with suppress(ConnectionError, TimeoutError):  # The page has cancelled, or was closed.
            super().handle()

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        if not self._is_from_the_page():
            return
        if name not in page_files():
            self._refuse(HTTPStatus.NOT_FOUND, BadInput("request.no_such_page", address=self.server.address))
            return
        self._send(HTTPStatus.OK, TYPES[PurePosixPath(name).suffix], page_files()[name]())

    def do_POST(self) -> None:
        if not self._is_from_the_page():
            return
        length = self.headers.get("Content-Length", "")
        is_json = self.headers.get_content_type() == "application/json"  # Which no other site may send unasked.
        if self.path != "/ask" or not is_json or not (length.isascii() and length.isdecimal()):
            self._refuse(HTTPStatus.BAD_REQUEST, BadInput("request.malformed"))
        elif len(length) > 12 or int(length) > limits.REQUEST_BYTES:
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, too_large())
            self._discard_the_rest()
        else:
            self._answer(self.rfile.read(int(length)))

    def _answer(self, request: bytes) -> None:
        """A line of JSON for each report, and the answer last. A report that cannot be sent stops the work."""
        self._send(HTTPStatus.OK, "application/x-ndjson", None)

        def report(doing: str, done: int, total: int) -> None:
            self._line(json.dumps({"progress": {"doing": doing, "done": done, "total": total}}))

        try:
            reply = answer(request, report)
        except (ConnectionError, TimeoutError):
            raise
        except Exception:  # With no reply, the page would say that the server has stopped.
            traceback.print_exc()
            reply = refusal(KitgenError("request.fault"), self._voice)
        self._line(reply)

    def _discard_the_rest(self) -> None:
        """A browser reads no refusal until it has sent everything."""
        while self.rfile.read(limits.MB):
            pass

    def _is_from_the_page(self) -> bool:
        """Another site can reach this port through the browser, but not under these names."""
        port = "" if self.server.server_port == 80 else f":{self.server.server_port}"
        host, origin = self.headers.get("Host"), self.headers.get("Origin")
        if host in (LOOPBACK + port, f"localhost{port}") and origin in (None, f"http://{host}"):
            return True
        self._refuse(HTTPStatus.FORBIDDEN, BadInput("request.from_elsewhere", address=self.server.address))
        return False

    def _refuse(self, status: HTTPStatus, error: BadInput) -> None:
        self._send(status, "application/json", refusal(error, self._voice).encode())

    @property
    def _voice(self) -> PagesVoice:
        """For a refusal of the server's own, which may come before the request is read."""
        return PagesVoice(self.headers.get("Content-Language"))

    def _send(self, status: HTTPStatus, content_type: str, body: bytes | None) -> None:
        self.send_response(status)
        length = {} if body is None else {"Content-Length": str(len(body))}
        for name, value in {"Content-Type": content_type, **length, **HEADERS}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body or b"")

    def _line(self, text: str) -> None:
        self.wfile.write(f"{text}\n".encode())

    def log_message(self, format: str, *args: object) -> None:
        """The terminal stays quiet."""
