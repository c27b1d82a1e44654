"""A plain static host on loopback, which a test can break."""

import mimetypes
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

SUB_PATH = "/school/maths/"


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.headers, self.asked, self.is_down = dict(files), {}, [], False
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def pack(self, part):
        (name,) = (name for name in self.files if name.startswith(f"parts/{part}-"))
        return name

    def was_asked_for(self, part):
        return SUB_PATH + self.pack(part) in self.asked


@contextmanager
def hosting(files):
    with Host(files) as host:
        Thread(target=host.serve_forever, args=[0.01], daemon=True).start()
        yield host
        host.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        name = self.path.removeprefix(SUB_PATH) or "index.html"
        if self.server.is_down:
            return
        if (body := self.server.files.get(name)) is None:
            self.send_error(404)
            return
        self.send_response(200)
        # With nothing in the browser's own cache, what works offline is the service worker's doing.
        usual = {
            "Content-Type": mimetypes.guess_type(name)[0] or "application/octet-stream",
            "Cache-Control": "no-store",
        }
        for header in (usual | {"Content-Length": str(len(body))} | self.server.headers).items():
            self.send_header(*header)
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *args):
        pass
