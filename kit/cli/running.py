"""Runs one command, and turns whatever goes wrong into a sentence and an exit code."""

import sys
from collections.abc import Sequence

import typer

from kit.cli.commands import app_for
from kit.cli.terminal import INTERRUPTED, STOPPED, progress_bar, tell
from kit.errors import KitgenError
from kit.messages import Message


def run(arguments: Sequence[str]) -> int:
    """Runs one command, and returns its exit code."""
    try:
        with progress_bar():
            code = int(
                app_for(arguments)(list(arguments) or ["--help"], prog_name="kitgen", standalone_mode=False) or 0
            )
    except KitgenError as error:
        return _fail(error, error.exit_code)
    except typer.TyperException as error:
        command = getattr(getattr(error, "ctx", None), "command_path", "kitgen")
        return _fail(Message("terminal.usage", said=error.format_message().rstrip("."), command=command), 2)
    except OSError as error:  # One that no reader or writer foresaw, such as a name too long to look up.
        return _fail(Message("terminal.bad_path", path=error.filename or "a file", cause=error.strerror), 2)
    except MemoryError:
        return _fail(Message("pages.out_of_memory"), 2)
    except KeyboardInterrupt:
        code = INTERRUPTED
    return _fail(STOPPED, code) if code == INTERRUPTED else code


def _fail(said: object, code: int) -> int:
    tell(str(said), sys.stderr)
    return code
