"""kitgen: everything that a teacher prints for three classroom dice games.

The names here are the public API, and the command line is one caller of it. They load on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from kit.errors import BadInput, CannotWrite, KitgenError, WrongExample
from kit.messages import Note
from kit.version import VERSION as __version__

if TYPE_CHECKING:
    from kit.api import (
        board,
        check,
        example,
        find_wording,
        guide,
        homework,
        init,
        kit,
        lesson,
        list_games,
        list_skills,
        odds,
        pieces,
        practice,
        pupils,
        render,
        rules,
        scoresheet,
        simulate,
        unit,
        worksheet,
    )
    from kit.inputs.sources import Source
    from kit.results import Bundle, Checked, File, Made, Simulation

__all__ = [
    "BadInput",
    "Bundle",
    "CannotWrite",
    "Checked",
    "File",
    "KitgenError",
    "Made",
    "Note",
    "Simulation",
    "Source",
    "WrongExample",
    "__version__",
    "board",
    "check",
    "example",
    "find_wording",
    "guide",
    "homework",
    "init",
    "kit",
    "lesson",
    "list_games",
    "list_skills",
    "odds",
    "pieces",
    "practice",
    "pupils",
    "render",
    "rules",
    "scoresheet",
    "simulate",
    "unit",
    "worksheet",
]

if not TYPE_CHECKING:  # So that a type checker still sees a misspelt name.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'kit' has no attribute {name!r}")
        module = "kit.inputs.sources" if name == "Source" else "kit.results" if name[0].isupper() else "kit.api"
        return getattr(import_module(module), name)
