"""npm, pip and Node, as the build uses them."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

SITE = Path(__file__).resolve().parent
ROOT = SITE.parent
PYODIDE = ROOT / "node_modules/pyodide"
FONT_PACKAGES = SITE / "fonts"
LINUX = "manylinux2014_x86_64"  # For the packages that have a wheel neither for browsers nor of plain Python.


def install_node_packages() -> None:
    for folder in (ROOT, FONT_PACKAGES):
        if subprocess.run([_program("npm"), "ls", "--omit=dev"], cwd=folder, capture_output=True).returncode:
            _run(_program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund", folder=folder)


def download_wheels(folder: Path) -> list[Path]:
    runtime = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    platforms = f"--platform=pyemscripten_{runtime['abi_version']}_wasm32", f"--platform={LINUX}"
    pinned = "--require-hashes", "--no-deps", "--only-binary=:all:", "-r", SITE / "requirements.txt"
    python = f"--python-version={runtime['python']}"
    _run(sys.executable, "-m", "pip", "download", *pinned, *platforms, python, "-d", folder)
    return sorted(folder.glob("*.whl"))


def run_in_pyodide(script: str, folder: Path) -> None:
    _run(_program("node"), SITE / "node/python.js", SITE / "node" / script, folder)


def bundle(entry: Path, line: Path | None = None, **constants: object) -> bytes:
    written = json.dumps({name: json.dumps(value) for name, value in constants.items()})
    return _run(_program("node"), SITE / "node/bundle.js", entry, written, line or "")


def _program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"The build needs {name}. Install Node.js 20 or later.")


def _run(*command: str | Path, folder: Path = ROOT) -> bytes:
    ran = subprocess.run(command, cwd=folder, capture_output=True)
    if ran.returncode:
        sys.exit(f"{ran.stderr.decode(errors='replace')}\nThis step failed: {' '.join(map(str, command[:4]))}")
    return ran.stdout
