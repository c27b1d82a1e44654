"""Times whole kitgen processes in alternation with `floor.py`, and prints ratios and peak memory.

python benchmarks/run.py [--repeats N] [WORD ...]    only the cases whose command has one of the words
"""

import argparse
import compileall
import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

FLOOR = Path(__file__).with_name("floor.py")
RECORDS = TemporaryDirectory()
GAMES = ("digits", "race", "desk-jogging")
ONE_PAGE, AS_MANY_PAGES = "floor, 1 page", "floor, as many pages"
A_TENTH = "a tenth as many"
FORMULAS = (
    ("digits", '"ab - cd" --faces 0-9 --length 4'),
    ("digits", '"abcd to nearest 1000" --faces 0-9 --length 5'),
    ("digits", '"a/b" --highest 1 --length 4'),
    ("race", '"7 x (a + b)"'),
    ("race", '"a/4 + b/4"'),
    ("desk-jogging", '"0.a"'),
)
SKILLS = ("make-10", "add-to-20", "times-7", "add-to-1000", "equal-fractions", "long-multiplication")
WEEKS = (*GAMES, "--skill times-7", "--skill make-10", "--skill equal-fractions")


class Case(NamedTuple):
    command: str
    baseline: str  # One of the floors, or another kitgen command.
    most_ratio: float
    most_megabytes: int | None = None
    called: str = ""  # What the table says of a baseline that is a command.


class Measured(NamedTuple):
    seconds: float
    megabytes: float
    pages: int


CASES = [
    Case("--help", ONE_PAGE, 1),
    Case("check", ONE_PAGE, 1),
    Case("board --height 8", ONE_PAGE, 1.3, 80),
    Case("board --height 1000", AS_MANY_PAGES, 4, 150),
    *(Case(f"odds {game}", ONE_PAGE, 5, 250) for game in GAMES),
    Case("odds race --need one --height 20", ONE_PAGE, 30, 250),
    Case("odds desk-jogging --target 300 --after-miss reset", ONE_PAGE, 30, 250),
    *(Case(f"simulate {game} --seed 1", ONE_PAGE, 6, 250) for game in GAMES),
    *(Case(f"practice {game} --pupils 30 --seed 1", ONE_PAGE, 6, 150) for game in GAMES),
    *(Case(f"lesson {week} --pupils 30 --seed 1", ONE_PAGE, 1.6, 100) for week in WEEKS),
    *(Case(f"lesson {game} --day 5 --pupils 30 --seed 1", ONE_PAGE, 6, 100) for game in GAMES),
    *(Case(f"lesson {g} --pupils 300 --seed 1", f"lesson {g} --pupils 30 --seed 1", 4, 200, A_TENTH) for g in GAMES),
    *(
        Case(
            f"lesson {line} --class 40-weeks.xlsx", f"lesson {line} --class 1-week.xlsx", 1.1, 120, "a record of 1 week"
        )
        for line in ("race --day 2 --seed 1", "digits --seed 1")  # The second starts a week, and writes the record.
    ),
    *(Case(f"unit {week} --pupils 30 --seed 1", ONE_PAGE, 3, 100) for week in WEEKS),
    *(Case(f"kit {game} --pupils 30 --seed 1", ONE_PAGE, 4, 100) for game in GAMES),
    *(Case(f"board {game} --make {rules}", ONE_PAGE, 1.3, 80) for game, rules in FORMULAS[:2]),
    *(
        Case(f"kit {game} --make {rules} --seed 1", f"kit {game} --seed 1", 1.25, 100, "the published game's")
        for game, rules in FORMULAS
    ),
    *(Case(f"worksheet {skill} --seed 1", ONE_PAGE, 1, 80) for skill in SKILLS),
    *(Case(f"worksheet {skill} --versions 500 --seed 1", AS_MANY_PAGES, 1.7, 150) for skill in SKILLS),
    *(Case(f"practice {game} --versions 500 --seed 1", AS_MANY_PAGES, 2, 150) for game in GAMES),
    *(
        Case(f"practice {g} --versions 5000 --seed 1", f"practice {g} --versions 500 --seed 1", 12, 1024, A_TENTH)
        for g in GAMES
    ),
]


def measure(*arguments: str) -> Measured:
    """In a new, empty folder, so that no run finds anything that another left."""
    with TemporaryDirectory() as folder:
        start = time.perf_counter()
        with subprocess.Popen([sys.executable, *arguments], cwd=folder, stdout=subprocess.PIPE, text=True) as process:
            said = process.stdout.read() if process.stdout else ""
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    if status:
        sys.exit(f"{' '.join(arguments)} failed.")
    pages = sum(int(count.replace(",", "")) for count in re.findall(r"\(([\d,]+) pages?\)", said))
    return Measured(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), pages)


def kitgen(command: str) -> Measured:
    words = (str(Path(RECORDS.name, each)) if each.endswith(".xlsx") else each for each in shlex.split(command))
    return measure("-m", "kit", *words)


def baseline(case: Case, pages: int) -> Measured:
    if case.baseline in (ONE_PAGE, AS_MANY_PAGES):
        return measure(str(FLOOR), str(pages if case.baseline == AS_MANY_PAGES else 1), "floor.pdf")
    return kitgen(case.baseline)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    measure(str(FLOOR.with_name("a_year.py")), RECORDS.name)
    # As an installed kitgen is, even where Python is told to keep no byte-code.
    compileall.compile_dir(FLOOR.parent.parent / "kit", quiet=1)
    print("| kitgen … | Against | Ratio | Goal | Peak MB | Goal | Seconds |\n" + "| --- " * 7 + "|")
    for case in CASES:
        if options.words and not set(options.words) & set(case.command.split()):
            continue
        runs, ratios = [], []
        for _ in range(options.repeats):
            runs.append(kitgen(case.command))
            ratios.append(runs[-1].seconds / baseline(case, runs[-1].pages).seconds)
        ratio, memory = median(ratios), max(run.megabytes for run in runs)
        missed = ratio > case.most_ratio or memory > (case.most_megabytes or memory)
        against, places = case.called or case.baseline, 2 if case.most_ratio < 1.3 or "worksheet" in case.command else 1
        print(
            f"| `{case.command}` | {against} | {ratio:.{places}f}{' (missed)' * missed} | {case.most_ratio} "
            f"| {memory:.0f} | {case.most_megabytes or ''} | {median(run.seconds for run in runs):.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
