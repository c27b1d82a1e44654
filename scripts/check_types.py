"""Plants slips in a copy of the source, and checks that mypy reports every one."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

ROOT = Path(__file__).parent.parent


class Slip(NamedTuple):
    file: str
    right: str
    wrong: str
    reported: str  # Words of mypy's report.


SLIPS = [
    Slip("games/digits/equipment.py", "def supplies(", "def suplies(", 'following "Equipment" protocol member'),
    Slip("games/race/practice/positions.py", "deal.level == SUPPORT", "deal.rules.one_rol", 'attribute "one_rol"'),
    Slip("games/desk_jogging/strategy.py", ", rng: Random)", ")", 'expected "Strategy[State, Move]"'),
    Slip("materials/pieces.py", "equipment.pieces(", "equipment.piece(", 'attribute "piece"'),
    Slip("games/race/week/drawing.py", "badge(place)", "badge()", 'Missing positional argument "place"'),
]
CALLER = {
    'kit.board("race", hieght=8)': 'keyword argument "hieght"',
    'kit.rules("race", large_print="yes")': 'Argument "large_print"',
    'kit.guide("race", square="2cm")': 'keyword argument "square"',
    'kit.render("practice", "race", class_=b"Ava")': 'Argument "class_"',
}


def main() -> int:
    with TemporaryDirectory() as folder:
        package = shutil.copytree(ROOT / "kit", Path(folder, "kit"), ignore=shutil.ignore_patterns("__pycache__"))
        for slip in SLIPS:
            path = package / slip.file
            path.write_text(path.read_text(encoding="utf-8").replace(slip.right, slip.wrong), encoding="utf-8")
        Path(folder, "caller.py").write_text("\n".join(["import kit", *CALLER]), encoding="utf-8")
        command = [sys.executable, "-m", "mypy", "--config-file", ROOT / "pyproject.toml", "kit", "caller.py"]
        report = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False).stdout
    expected = [*(slip.reported for slip in SLIPS), *CALLER.values()]
    missed = [words for words in expected if words not in report]
    print(f"mypy reports {len(expected) - len(missed)} of {len(expected)} planted slips.", *missed, sep="\n")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
