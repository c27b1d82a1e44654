"""The command line: parse, call the API, report."""

import gc
import io
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

import typer

from kit.cli.commands import app_for
from kit.cli.terminal import progress_bar, tell
from kit.errors import KitgenError, quoted

INTERRUPTED = 130


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A console may not be able to show every name.
            stream.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Tidies up, as Ctrl-C does.
    gc.set_threshold(100_000, 50, 100)  # Pages are many small objects with few cycles, and collecting often is slow.
    sys.exit(run(sys.argv[1:]))


def run(arguments: Sequence[str]) -> int:
    """Runs one command, and returns its exit code."""
    try:
        with progress_bar():
            code = int(
                app_for(arguments)(list(arguments) or ["--help"], prog_name="kitgen", standalone_mode=False) or 0
            )
    except KitgenError as error:
        return _fail(str(error), error.exit_code)
    except typer.TyperException as error:
        command = getattr(getattr(error, "ctx", None), "command_path", "kitgen")
        return _fail(f"{error.format_message().rstrip('.')}. For help: {command} --help", 2)
    except OSError as error:  # One that no reader or writer foresaw, such as a name too long to look up.
        return _fail(f"Cannot use {quoted(error.filename or 'a file')}: {error.strerror}. Choose another path.", 2)
    except MemoryError:
        return _fail("The computer ran out of memory. Make fewer pages at a time.", 2)
    except KeyboardInterrupt:
        code = INTERRUPTED
    return _fail("Stopped, and no file was left half-written.", code) if code == INTERRUPTED else code


def _fail(message: str, code: int) -> int:
    tell(message, sys.stderr)
    return code
