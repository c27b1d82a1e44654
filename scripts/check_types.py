"""Has mypy check each game's parts against what shared code expects of them, and then report some planted slips.

Parts are found by name as kitgen runs, so mypy alone would never compare the two.
"""

import shutil
import subprocess
import sys
from collections.abc import Iterator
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
    Slip("games/desk_jogging/strategy.py", ", rng: Random)", ")", 'variable has type "Strategy[State, Move]"'),
    Slip("materials/pieces.py", "equipment.pieces(", "equipment.piece(", 'attribute "piece"'),
    Slip("pictures/choices.py", "badge(place)", "badge()", 'Missing positional argument "place"'),
]
PARTS = {
    "steps": "kit.engine.steps.Steps[State, Move]",
    "strategy": "kit.engine.strategy.Strategy[State, Move]",
    "report": "kit.engine.odds.Report[Rules]",
    "band": "kit.teaching.equipment.Band",
    "equipment": "kit.teaching.equipment.Equipment[Rules]",
    "example": "kit.teaching.examples.Examples[Rules, State, Move]",
    "guide": "kit.teaching.guide.Guide[Rules]",
    "slides": "kit.teaching.equipment.Slides[Rules]",
    "screen.GameScreen": "kit.teaching.screen.Screen[Rules, State, Move]",
}
CALLER = {
    'kit.board("race", hieght=8)': 'keyword argument "hieght"',
    'kit.rules("race", large_print="yes")': 'Argument "large_print"',
    'kit.guide("race", square="2cm")': 'keyword argument "square"',
    'kit.render("practice", "race", class_=b"Ava")': 'Argument "class_"',
}


def main() -> int:
    with TemporaryDirectory() as folder:
        package = shutil.copytree(ROOT / "kit", Path(folder, "kit"), ignore=shutil.ignore_patterns("__pycache__"))
        for game in package.glob("games/*/"):
            (game / "parts.py").write_text("\n".join(_checks_of(game.name)), encoding="utf-8")
        if not (report := _mypy(folder, "kit")).startswith("Success"):
            print(report)
            return 1
        for slip in SLIPS:
            path = package / slip.file
            path.write_text(path.read_text(encoding="utf-8").replace(slip.right, slip.wrong), encoding="utf-8")
        Path(folder, "caller.py").write_text("\n".join(["import kit", *CALLER]), encoding="utf-8")
        report = _mypy(folder, "kit", "caller.py")
    expected = [*(slip.reported for slip in SLIPS), *CALLER.values()]
    missed = [words for words in expected if words not in report]
    print(f"mypy reports {len(expected) - len(missed)} of {len(expected)} planted slips.", *missed, sep="\n")
    return 1 if missed else 0


def _checks_of(game: str) -> Iterator[str]:
    yield f"from kit.games.{game}.rules import Move, Rules, State"
    for number, (part, expected) in enumerate(PARTS.items()):
        module, _, a_class = part.partition(".")
        yield f"import kit.games.{game}.{module}, {expected.partition('[')[0].rpartition('.')[0]}"
        yield f"part_{number}: {f'type[{expected}]' if a_class else expected} = kit.games.{game}.{part}"


def _mypy(folder: str, *checked: str) -> str:
    command = [sys.executable, "-m", "mypy", "--config-file", str(ROOT / "pyproject.toml"), *checked]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False).stdout


if __name__ == "__main__":
    sys.exit(main())
