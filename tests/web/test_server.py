"""`kitgen web`. Every request here goes to a server that the test itself started."""

import json
import os
import re
import signal
import subprocess
import sys
from http.client import HTTPConnection
from threading import Event, Thread

import pytest

import kit
from kit import limits
from kit.progress import track
from kit.web.files import page_files
from kit.web.server import listening
from tests.samples import ROOT
from tests.web.asking import files_in

BOARD = {"ask": "make", "material": "board", "game": "race", "options": {"height": 8, "paper": "a4"}}
JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def server():
    with listening(0) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def send(port, method, path, body=None, headers=None):
    connection = HTTPConnection("127.0.0.1", port, timeout=120)
    connection.request(method, path, body, headers or {})
    return connection.getresponse()


def post(server, request, headers=None):
    return send(server.server_port, "POST", "/ask", json.dumps(request), JSON | (headers or {}))


def last_line(response):
    with response:
        return json.loads(response.read().splitlines()[-1])


def test_it_listens_on_loopback_alone(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"


def test_it_gives_the_bytes_that_the_command_gives(server):
    assert files_in(last_line(post(server, BOARD))) == dict(kit.render("board", "race", height=8, paper="a4").files)


def test_it_serves_each_file_of_the_page(server):
    for name, read in {"": page_files()["index.html"], **page_files()}.items():
        with send(server.server_port, "GET", f"/{name}?game=race") as response:
            assert (response.status, response.read()) == (200, read())
            assert response.headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize("path", ["/../server.py", "/%2e%2e/server.py", "/..\\server.py", "/fonts/", "/ask", "/\\"])
def test_it_serves_no_other_file(server, path):
    with send(server.server_port, "GET", path) as response:
        assert response.status == 404


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "school.example:PORT"},
        {"Host": "127.0.0.1.school.example:PORT"},
        {"Host": "127.0.0.1"},
        {"Host": ""},
        {"Origin": "http://school.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "https://127.0.0.1:PORT"},
        {"Origin": "null"},
        {"Host": "school.example:PORT", "Origin": "http://school.example:PORT"},
    ],
    ids=str,
)
def test_other_hosts_and_origins_are_refused(server, headers):
    headers = {name: value.replace("PORT", str(server.server_port)) for name, value in headers.items()}
    for response in (send(server.server_port, "GET", "/", headers=headers), post(server, BOARD, headers)):
        assert response.status == 403
        assert server.address in last_line(response)["error"]["text"]


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_its_own_origin_is_answered(server, name):
    host = f"{name}:{server.server_port}"
    assert "answer" in last_line(post(server, BOARD, {"Host": host, "Origin": f"http://{host}"}))


@pytest.mark.parametrize(
    "headers", [{"Content-Type": "text/plain"}, *(JSON | {"Content-Length": each} for each in ("-1", "x", "²", ""))]
)
def test_only_json_of_a_known_length_is_read(server, headers):
    with send(server.server_port, "POST", "/ask", headers=headers) as response:
        assert response.status == 400


@pytest.mark.parametrize("length", [str(limits.REQUEST_BYTES + 1), "9" * 5000], ids=["just", "far"])
def test_too_much_is_refused_before_it_is_sent(server, length):
    response = send(server.server_port, "POST", "/ask", headers=JSON | {"Content-Length": length})
    assert response.status == 413
    assert "limit of 64 MB" in last_line(response)["error"]["text"]


def test_the_refusal_reaches_a_page_that_sends_too_much_regardless(server):
    response = send(server.server_port, "POST", "/ask", bytes(limits.REQUEST_BYTES + 1), JSON)
    assert "limit of 64 MB" in last_line(response)["error"]["text"]


def test_progress_comes_first_and_hanging_up_stops_the_work(server, monkeypatch):
    ended = Event()

    def endless(asked):
        try:
            for _ in track(range(10**15), "progress.playing"):
                pass
        finally:
            ended.set()

    monkeypatch.setattr("kit.web.making.make", endless)
    with post(server, BOARD) as response:
        assert json.loads(response.readline())["progress"]["doing"] == "Playing"
        assert not ended.is_set()
    assert ended.wait(120)


def test_a_fault_of_kitgens_own_is_not_taken_for_a_lost_server(server, monkeypatch, capsys):
    monkeypatch.setattr("kit.web.making.make", lambda asked: 1 / 0)
    assert "fault in kitgen" in last_line(post(server, BOARD))["error"]["text"]
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_a_busy_port_is_refused_if_she_chose_it_and_passed_over_if_not(server, kitgen, monkeypatch):
    ran = kitgen(f"web --no-open --port {server.server_port}")
    assert ran.code == 2
    assert f"Cannot use port {server.server_port}" in ran.err
    monkeypatch.setattr("kit.web.server.USUAL_PORT", server.server_port)
    with listening(None) as another:
        assert another.server_port != server.server_port


@pytest.mark.skipif(sys.platform == "win32", reason="A test cannot press Ctrl-C there")
def test_the_first_line_has_the_address_and_ctrl_c_ends_it_quietly():
    with subprocess.Popen(
        [sys.executable, "-m", "kit", "web", "--no-open", "--port", "0"],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job ignores it.
    ) as process:
        try:
            port = re.fullmatch(r"kitgen is at http://127\.0\.0\.1:(\d+)/\n", process.stdout.readline())[1]
            with send(int(port), "GET", "/") as response:
                assert b"<title>" in response.read()
            process.send_signal(signal.SIGINT)
            assert (process.communicate(timeout=120)[1], process.returncode) == ("", 0)
        finally:
            process.kill()
