"""What each question in words asks, as a careful reader takes it. The tables in readings/ say so, a line for each.

A table's heading lists its skills, with * for any letters. A line's key is a few telling words of the question, with
# for a number and … for any words. After a |, it may go on to the printed sentence. The first line that fits is used.

A line's parts, with semicolons between, are Python. Each is a condition, or else the answer or answers, which go in
the last gaps. They may use the functions in arithmetic.py, and these names:

    a b c d e f     the numbers in the question, in order
    k l m n         those that are printed in its sentences
    p q r s t       those in its pictures, gaps and all
    x y z w u v     what goes in its gaps: first in the sentences, and then in the pictures
    seen            all that its pictures show, added up
    drawn           how much the pupil is to draw, shade, cross out or mark; `drawings` lists each amount
    last, bottom    the last side of its last sentence, and the first denominator there
    it, them        a choice to ring, and all the choices

For boxes to tick, the line gives the word, or whether to tick the first. A child's slip that is not printed as a
number sentence needs a condition with != to show that it is one. Sentences and pictures that settle every gap need no
line, but a story always does.
"""

import re
import tomllib
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

from tests.skills.solving.arithmetic import sides
from tests.skills.solving.marks import NUMBER, Given, listed, numbers_in

TABLES = {
    skills: lines
    for path in sorted((Path(__file__).parent / "readings").glob("*.toml"))
    for skills, lines in tomllib.loads(path.read_text(encoding="utf-8")).items()
}


@cache
def _lines_for(skill):
    tables = [each for each in TABLES if any(fnmatch(skill, name) for name in each.split())]
    return [
        (re.compile(re.escape(key).replace(r"\#", NUMBER).replace("…", ".*")), table, key)
        for table in sorted(tables, key=lambda each: each == "*")
        for key in TABLES[table]
    ]


class Reading:
    """The line that reads a problem. It is false if there is none."""

    def __init__(self, skill, problem, answered):
        self.problem = problem
        asked = f"{problem.question} | {'; '.join(each.printed for each in problem.sentences)}"
        self.found = next(((table, key) for pattern, table, key in _lines_for(skill) if pattern.search(asked)), None)
        self.line = TABLES[self.found[0]][self.found[1]] if self.found else ""
        self.asked = numbers_in(problem.question)
        self.printed = [each for sentence in problem.sentences for each in numbers_in(sentence.printed)]
        self.pictured = [each for picture in problem.pictures for each in picture.numbers]
        self.seen = [each for picture in problem.pictures for each in picture.given]
        self.givens = [*self.asked, *self.printed, *self.seen]
        self.drawings = [
            each
            for picture, its_copy in zip(problem.pictures, answered.pictures, strict=True)
            for each in (*its_copy.drawn, *its_copy.numbers[len(picture.numbers) :])  # A key's crosses are black.
        ]

    def __bool__(self):
        return bool(self.line)

    def parts(self, gaps=None):
        """With the problem's numbers, and the names of its gaps, in place of the letters."""
        runs = {"abcdef": self.asked, "klmn": self.printed, "pqrst": self.pictured, "xyzwuv": gaps or self.problem.gaps}
        names = {letter: each for letters, run in runs.items() for letter, each in zip(letters, run, strict=False)}
        names |= {"seen": Given(sum(self.seen)), "drawn": Given(sum(self.drawings)), "drawings": listed(self.drawings)}
        if "last" in self.line:
            names["last"] = f"({sides(self.problem.sentences[-1].arithmetic)[-1]})"
        if "bottom" in self.line:
            names["bottom"] = re.search("/([0-9]+)", self.problem.sentences[0].text)[1]
        line = re.sub(r"\b[a-z]+\b", lambda found: str(names.get(found[0], found[0])), self.line)
        return [each.strip() for each in line.split(";") if each]

    def speaks_of(self, picture):
        """Whether it says how the picture bears on the answer, and what is drawn on it."""
        return bool(re.search(r"\b([p-t]|seen)\b", self.line)) and (not picture.drawn or "draw" in self.line)
