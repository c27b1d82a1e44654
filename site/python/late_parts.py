"""Files that come late. They seem to be here all along, so that the core never notes that one is missing."""

import json
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

_awaited: dict[str, str] = {}  # Each file's part.
_wait_for: Callable[[str], None]


def expect(wait_for: Callable[[str], None]) -> None:
    """`wait_for` returns once the part of that name is in place, or is an extra that cannot come."""
    global _wait_for
    _wait_for = wait_for
    _awaited.update(json.loads(Path(__file__).with_name("late_parts.json").read_bytes()))
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _LateModules())


def need(file: str) -> None:
    if part := _awaited.get(file):
        _wait_for(part)
        for arrived in [each for each in _awaited if _awaited[each] == part]:
            del _awaited[arrived]
        sys.path_importer_cache.clear()  # invalidate_caches() would import a late module itself.


def _awaited_file(module: str) -> str | None:
    path = module.replace(".", "/")
    return next((file for file in (f"{path}.pyc", f"{path}/__init__.pyc") if file in _awaited), None)


class _LateModules:
    """To ask whether a module exists fetches nothing. To import it does."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        file = _awaited_file(name)
        return ModuleSpec(name, self, origin=file) if file else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, stand_in: ModuleType) -> None:
        need(_awaited_file(stand_in.__name__) or "")
        del sys.modules[stand_in.__name__]
        import_module(stand_in.__name__)
