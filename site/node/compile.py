"""Run under Pyodide, whose Python alone can write its byte-code. Compiles the sources that the build lists."""

import json
import marshal
import warnings
from importlib.util import MAGIC_NUMBER
from pathlib import Path

BUILD = Path("/build")
HEADER = MAGIC_NUMBER + bytes(12)  # No date or size, since there is no source to compare with.

warnings.simplefilter("ignore", SyntaxWarning)
for name, optimize in json.loads((BUILD / "sources.json").read_bytes()).items():
    source = BUILD / "lib" / name
    code = compile(source.read_bytes(), name, "exec", dont_inherit=True, optimize=optimize)
    source.with_suffix(".pyc").write_bytes(HEADER + marshal.dumps(code))
    source.unlink()
