"""A problem as its JSON has it, and the reading of printed arithmetic as a pupil would."""

import re
from itertools import product

from tests.twin.dice import number
from tests.twin.formula import NoNumber, tree_of, value

NUMBER = r"−?(?:(?:[0-9]+ )?[0-9]+/[0-9]+|[0-9]+(?:\.[0-9]+)?%?)"


def numbers_in(text):
    return [number(each) for each in re.findall(NUMBER, text)]


def wholes_in(text):
    return tuple(int(each) for each in re.findall("[0-9]+", text))


def as_numbers(data):
    """JSON, with each number that is written as text read."""
    if isinstance(data, list):
        return [as_numbers(each) for each in data]
    if isinstance(data, dict):
        return {as_numbers(key): as_numbers(each) for key, each in data.items()}
    return number(data) if isinstance(data, str) and re.fullmatch(f"-?{NUMBER}", data) else data


def worked_out(printed):
    """What a printed working comes to, or None. A pupil divides exactly, whether it comes out whole or not."""
    try:
        return value(_divided_exactly(tree_of(_with_rem(printed))), {})
    except NoNumber:
        return None


def _with_rem(printed):
    """In "remainder of 23 ÷ 7", the sign meant is the last that the words' own brackets hold."""
    before, words, after = printed.partition("remainder of ")
    if not words:
        return printed
    depths = [after[:at].count("(") - after[: at + 1].count(")") for at in range(len(after))]
    end = depths.index(-1) if -1 in depths else len(after)
    sign = max(at for at in range(end) if after[at] == "÷" and depths[at] == 0)
    return before + _with_rem(f"{after[:sign]}rem{after[sign + 1 :]}")


def _divided_exactly(tree):
    if tree[0] == "number":
        return tree
    return tree[0].replace("÷", "/"), _divided_exactly(tree[1]), _divided_exactly(tree[2])


def filled(puzzle, faces):
    """The puzzle with these faces in its gaps, from the left."""
    return puzzle.replace("?", "{}").format(*faces)


class Seen:
    """A subclass has a method for each kind, which solves the problem and compares its value and its key."""

    def __init__(self, problem, twin, replayed):
        self.question, self.answer = " ".join(problem["question"].split()), problem["answer"]
        self.shows = [" ".join(each.split()) for each in problem["shows"]]
        self.value, self.twin, self.dice = as_numbers(problem["value"]), twin, twin.dice
        self.replayed = replayed

    def all_shown(self, pattern):
        """What the pattern's groups hold, in each picture that it describes."""
        found = filter(None, (re.fullmatch(pattern, each) for each in self.shows))
        return [each[1] if len(each.groups()) == 1 else each.groups() for each in found]

    def shown(self, pattern):
        (only,) = self.all_shown(pattern)
        return only

    @property
    def roll(self):
        return wholes_in(self.shown("Dice: (.*)"))

    @property
    def puzzles(self):
        """What each working with a box after it comes to."""
        return [*map(worked_out, self.all_shown("(?:Puzzle|Dice to add): (.*)(?: =|, and) a box"))]

    def written(self, exact):
        return self.dice.written(exact)

    def listed(self, numbers, conjunction="and"):
        *head, last = map(self.written, numbers)
        return f"{', '.join(head)} {conjunction} {last}" if head else last

    def is_answered(self, value, start):
        """The JSON has this value, and the key starts with these words."""
        assert self.value == value
        assert re.match(re.escape(start) + r"(?![0-9/%]|\.[0-9]| [0-9]+/)", self.answer), start

    def ways_to_fill(self, puzzle, total):
        every = product(self.dice.faces, repeat=puzzle.count("?"))
        return [faces for faces in every if worked_out(filled(puzzle, faces)) == total]

    def has_in_its_key(self, value, numbers):
        """The JSON has this value, and the key has all these numbers, written as the board has them."""
        assert self.value == value
        assert {*map(self.written, numbers)} <= {*re.findall(NUMBER, self.answer)}
