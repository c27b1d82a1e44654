"""Nothing is lost, whatever goes wrong in writing."""

import errno
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import kit
from kit.files import Staging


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
    with pytest.raises(ZeroDivisionError), Staging() as staging:
        staging.add(Path("a/b/c.pdf"), b"%PDF-")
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
    with pytest.raises(kit.CannotWrite, match="own inputs"), Staging([Path("x.pdf")]) as staging:
        staging.add(Path("x.pdf"), b"%PDF-new")


def test_two_runs_into_one_folder_never_mix():
    paths = [Path(f"out/{n}.pdf") for n in range(20)]

    def run(mark):
        with Staging() as staging:
            for path in paths:
                staging.add(path, b"%PDF-" + mark)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(run, [bytes([n]) for n in range(12)]))
    assert sorted(Path("out").iterdir()) == sorted(paths)
    assert len({path.read_bytes() for path in paths}) == 1
