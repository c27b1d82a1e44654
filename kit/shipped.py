"""The data that comes with kitgen: its templates, messages, kinds of problem and weeks."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent

# It is inside the package once that is installed, and beside it in a clone.
BUILT_IN = _PACKAGE / "_templates" if (_PACKAGE / "_templates").is_dir() else _PACKAGE.parent / "templates"


@cache
def table_in(path: Path) -> Mapping[str, Any]:
    """One of kitgen's own TOML files. Users' files go through `inputs/`."""
    import tomllib

    return tomllib.loads(path.read_text(encoding="utf-8"))
