"""Nothing is lost, whatever goes wrong in writing."""

import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import kit
from kit.saving import failures
from kit.saving.locks import alone_in
from kit.saving.placing import Destination
from kit.saving.saving import save
from kit.saving.staging import Staging


@pytest.fixture(autouse=True)
def no_second_tries(monkeypatch):
    monkeypatch.setattr(failures, "ON_WINDOWS", False)


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def failing_once(real, error, when):
    failed = []

    def call(*arguments):
        if when(*arguments) and not failed:
            failed.append(True)
            raise error
        return real(*arguments)

    return call


@pytest.mark.parametrize(
    ("target", "error", "code", "complaint"),
    [
        ("os.fsync", OSError(errno.ENOSPC, "No space"), 2, "the disk is full"),
        ("os.fsync", KeyboardInterrupt(), 130, "Stopped"),
        ("pathlib.Path.replace", PermissionError(errno.EACCES, "Denied"), 2, "open in another program"),
    ],
)
def test_a_failure_on_the_second_file_leaves_earlier_files_whole_and_no_litter(
    kitgen, monkeypatch, target, error, code, complaint
):
    kitgen("practice race --seed 1 -o x.pdf")
    before, syncs = everything(), iter([False, True])
    if target == "os.fsync":
        monkeypatch.setattr(target, failing_once(lambda _: None, error, lambda _: next(syncs)))
    else:
        monkeypatch.setattr(target, failing_once(Path.replace, error, lambda path, _: path.name == "x-key.pdf"))
    ran = kitgen("practice race --seed 2 -o x.pdf")
    assert (ran.code, ran.err.count("\n"), everything()) == (code, 1, before)
    assert complaint in ran.err


def test_a_failed_run_takes_its_new_folders_away():
    with pytest.raises(ZeroDivisionError), Staging(Path("a/b")) as staging:
        staging.hold("c.pdf", b"%PDF-")
        raise ZeroDivisionError
    assert everything() == {}


@pytest.mark.parametrize(
    "output", ["notes.txt", "notes.pdf", "notes.txt/inside", "notes.txt/x.pdf", "x" * 300 + ".pdf"]
)
def test_only_a_pdf_is_written_over(kitgen, output):
    for name in ("notes.txt", "notes.pdf"):
        Path(name).write_text("mine")
    before = everything()
    assert (kitgen("board -o", output).code, everything()) == (2, before)


def test_an_input_is_never_written_over():
    Path("x.pdf").write_bytes(b"%PDF-mine")
    with pytest.raises(kit.CannotWrite, match="own inputs"):
        save(kit.render("board", output="x.pdf"), Destination(Path(), "x.pdf", [Path("x.pdf")]))


@pytest.mark.parametrize(
    "line",
    [
        "board -o loop",
        "board -o loop/x.pdf",
        "board -o loop.pdf",
        "kit digits --pupils 1 -o loop",
        "init loop",
        "practice race --class loop",
        "board --font loop",
        "board --templates loop",
        "board --config loop",
    ],
)
@pytest.mark.skipif(sys.platform == "win32", reason="Making a link needs a privilege there.")
def test_a_link_that_leads_back_to_itself(kitgen, line):
    for name in ("loop", "loop.pdf"):
        Path(name).symlink_to(name)
    ran = kitgen(line)
    assert (ran.code, ran.err.count("\n"), sorted(map(str, Path().iterdir()))) == (2, 1, ["loop", "loop.pdf"])
    assert "loop" in ran.err


needs_locks = pytest.mark.skipif(sys.platform == "win32", reason="Without locks, two runs do not take turns.")


@needs_locks
def test_two_runs_into_one_folder_never_mix():
    paths = [Path(f"out/{n}.pdf") for n in range(20)]

    def run(mark):
        with Staging(Path("out")) as staging:
            waiting = {path: staging.hold(path.name, b"%PDF-" + mark) for path in paths}
            with alone_in(Path("out")):
                staging.commit(waiting)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(run, [bytes([n]) for n in range(12)]))
    assert sorted(Path("out").iterdir()) == sorted(paths)
    assert len({path.read_bytes() for path in paths}) == 1


# Signals itself while its second file waits.
STOPPED_RUN = """
import os, signal, sys
from kit.cli import main
number, sync, synced = getattr(signal, sys.argv.pop(1)), os.fsync, []
def fsync(descriptor):
    sync(descriptor)
    synced.append(descriptor)
    if len(synced) == 2:
        os.kill(os.getpid(), number)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
os.fsync = fsync
main()
"""


@needs_locks
def test_a_closed_terminal_leaves_nothing_and_what_a_killed_run_left_goes_with_the_next():
    line = ["kit", "digits", "--pupils", "1"]
    assert subprocess.run([sys.executable, "-c", STOPPED_RUN, "SIGHUP", *line], check=False).returncode == 130
    assert everything() == {}
    subprocess.run([sys.executable, "-c", STOPPED_RUN, "SIGKILL", *line], check=False)
    assert len(list(Path("output").glob(".kitgen-*"))) == 3
    kit.board()
    assert list(Path("output").iterdir()) == [Path("output/race-board.pdf")]


def test_the_files_of_a_run_that_is_still_going_are_left_alone():
    Path("output").mkdir()
    old, recent, other = (Path("output", f".kitgen-{name}.tmp") for name in ("a" * 12, "b" * 12, "notes"))
    for path in (old, recent, other):
        path.touch()
    for path in (old, other):
        os.utime(path, (0, 0))
    with Staging(Path("output")) as staging:
        waiting = staging.hold("x.pdf", b"%PDF-")
        kit.board()
        assert [path.exists() for path in (waiting, old, recent, other)] == [True, False, True, True]


def test_on_windows_a_blocked_rename_is_tried_again(monkeypatch):
    monkeypatch.setattr(failures, "ON_WINDOWS", True)
    monkeypatch.setattr(
        "pathlib.Path.replace", failing_once(Path.replace, PermissionError(errno.EACCES, "In use"), lambda *_: True)
    )
    assert kit.board().files[0].path.is_file()


def test_on_windows_a_path_that_is_too_long_is_called_so(monkeypatch):
    monkeypatch.setattr(failures, "ON_WINDOWS", True)
    monkeypatch.setattr(
        "pathlib.Path.replace",
        failing_once(Path.replace, FileNotFoundError(errno.ENOENT, "Not found"), lambda *_: True),
    )
    with pytest.raises(kit.CannotWrite, match="too many for Windows"):
        kit.board(output=f"{'x' * 120}/{'y' * 140}.pdf")
