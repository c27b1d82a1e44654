"""Divides the library into parts, by when each file is wanted, and packs them for `line/packs.js`."""

import gzip
import json
from collections import defaultdict
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from library import OURS, Files, Library, font_part
from tools import PYODIDE, SITE, bundle, run_in_pyodide

from kit.fonts.east_asian import REGIONS
from kit.web.files import FONTS

CORE, PREVIEW = "core", "preview"


class Packed(NamedTuple):
    packs: Files
    extras: Files  # The packs that come only when they are needed, and that the core can do without.
    manifest: Mapping[str, object]  # `line/parts.js` has its type.


def packed(library: Library, build: Path, catalogue: bytes) -> Packed:
    (build / "catalogue.json").write_bytes(catalogue)
    run_in_pyodide("rehearse.py", build)
    used = {stage: set(files) for stage, files in json.loads((build / "used.json").read_bytes()).items()}
    parts = _divided(library, used)
    late = {name: part for part, files in parts.items() if part != CORE for name in files}
    parts[CORE]["late_parts.json"] = json.dumps(late).encode()
    parts["runtime"] = {"pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes()}
    parts["worker"] = {"worker.js": bundle(SITE / "line/worker.js")}
    packs = {part: _pack(files) for part, files in parts.items()}
    names = {part: f"parts/{part}-{fingerprint(pack)}.pack" for part, pack in packs.items()}
    extras = {part: names.pop(part) for part in map(font_part, REGIONS)}
    manifest = {
        "packs": names,
        "extras": extras,
        "first": sorted({part for name, part in late.items() if name in used[PREVIEW]}),
        "shared": {name: font_part(font) for name, font in FONTS.items()},
    }
    return Packed(
        {names[part]: packs[part] for part in names}, {extras[part]: packs[part] for part in extras}, manifest
    )


def fingerprint(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]


def _divided(library: Library, used: Mapping[str, set[str]]) -> Library:
    """A module that no first request used stays in a part named for its package. A font is always a part alone."""
    parts: Library = defaultdict(dict)
    for origin, files in library.items():
        for name, data in files.items():
            module = _module_for(name, files)
            stage = next((stage for stage in (CORE, PREVIEW) if module in used[stage]), origin)
            parts[CORE if origin == OURS else stage][name] = data
    return parts


def _module_for(name: str, files: Files) -> str | None:
    """Data and binaries travel with the nearest package."""
    packages = (f"{folder}/__init__.pyc" for folder in PurePosixPath(name).parents)
    return name if name.endswith(".pyc") else next((each for each in packages if each in files), None)


def _pack(files: Files) -> bytes:
    contents = json.dumps([[name, len(data)] for name, data in files.items()])
    return gzip.compress(b"".join([contents.encode(), b"\n", *files.values()]), mtime=0)
