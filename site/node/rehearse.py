"""Run under Pyodide. Makes a visit's first requests, and notes which files they use: those are to come first."""

import json
import sys
from importlib import import_module
from importlib.machinery import FrozenImporter
from pathlib import Path
from typing import Any

BUILD = Path("/build")
LIBRARY = f"{BUILD}/lib/"
OPENING_MATERIALS = ("board", "kit", "lesson")

opened: set[str] = set()


def note_opening(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open":
        opened.add(str(arguments[0]).removeprefix(LIBRARY))


def used() -> list[str]:
    """Pyodide's own modules were imported before this could watch. Frozen ones are inside the runtime."""
    modules = (name.replace(".", "/") for name in sys.modules if not FrozenImporter.find_spec(name))
    return sorted(opened.union(*((f"{each}.pyc", f"{each}/__init__.pyc") for each in modules)))


def ask(what: str, **request: object) -> Any:
    reply = json.loads(import_module("kit.web.answers").answer(json.dumps({"ask": what, **request})))
    if "error" in reply:
        raise RuntimeError(f"The core refused {what}: {reply['error']['text']}")
    return reply["answer"]


sys.path.insert(0, LIBRARY)
sys.addaudithook(note_opening)
import_module("carrier").import_the_core()
files = []
for material in json.loads((BUILD / "catalogue.json").read_bytes())["materials"]:
    if material["name"] in OPENING_MATERIALS and material["games"]:
        job = {"material": material["name"], "game": next(iter(material["games"]))}
        files += ask("make", **job)["files"]
        ask("timing", **job)
for_making = used()
ask("page", file=next(file for file in files if file["pages"]), page=1, width=100)
(BUILD / "used.json").write_text(json.dumps({"core": for_making, "preview": used()}))
