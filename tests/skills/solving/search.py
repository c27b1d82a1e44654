"""Finds every way to fill some gaps so that some conditions hold."""

import ast
import re
from fractions import Fraction
from math import lcm

from tests.skills.solving.arithmetic import FUNCTIONS, GAP, compiled

ENOUGH = 200  # Ways. A problem with more is open.
MOST_TRIES = 20_000  # For one gap.
PROBES = [Fraction(each) for each in (1009, 2003, 4001)]


class Condition:
    """A single comparison. An equation also has the difference of its sides, which is to be 0."""

    def __init__(self, tree):
        self.source = ast.unparse(tree)
        self.gaps = set(re.findall(GAP, self.source))
        self.sign, self.sides = None, ()
        if isinstance(tree, ast.Compare):
            self.sign, self.sides = type(tree.ops[0]), (ast.unparse(tree.left), ast.unparse(tree.comparators[0]))

    def holds(self, known):
        return bool(_value(self.source, known))

    def offers(self, gap, known):
        """All that this condition lets its one open gap be, or None if it does not say."""
        if self.sign is ast.In and self.sides[0] == gap and gap not in self.sides[1]:
            return list(_value(self.sides[1], known) or ())
        if self.sign is not ast.Eq:
            return None
        for alone, other in (self.sides, self.sides[::-1]):
            if alone == gap and gap not in other:
                return [each for each in [_value(other, known)] if each is not None]
        if re.search(r"//|%|[a-z]\(", self.source):
            return None
        # What is left is plain arithmetic, which makes a straight line in the gap or in one over it.
        for turned in (lambda n: n, lambda n: 1 / n if n else None):
            misses = [_value("({}) - ({})".format(*self.sides), {**known, gap: turned(each)}) for each in PROBES]
            if None in misses:
                return []
            slope, same = ((misses[n] - misses[0]) / (PROBES[n] - PROBES[0]) for n in (1, 2))
            if slope == same == 0:
                return [] if misses[0] else None
            if slope == same:
                return [each for each in [turned(PROBES[0] - misses[0] / slope)] if each is not None]
        return None


def _value(source, known):
    try:
        return eval(compiled(source), {**FUNCTIONS, **known})
    except ZeroDivisionError:
        return None


def split(source):
    """`0 < x < 9 and y == 2` is three conditions."""
    tree = ast.parse(source.strip(), mode="eval").body
    for each in tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And) else [tree]:
        if not isinstance(each, ast.Compare):
            yield Condition(each)
            continue
        for before, sign, after in zip([each.left, *each.comparators], each.ops, each.comparators, strict=False):
            yield Condition(ast.Compare(before, [sign], [after]))


class Search:
    """A gap that nothing settles is tried with each number of the sort that the problem prints."""

    def __init__(self, sources, printed):
        self.conditions = []
        self.add(sources)
        self.unit = Fraction(1, lcm(*(each.denominator for each in printed)))
        self.highest = max([20 * self.unit, *(2 * abs(each) for each in printed)])
        self.lowest = -self.highest if any(each < 0 for each in printed) else 0

    def add(self, sources):
        self.conditions += [each for source in sources for each in split(source)]

    def broken_by(self, known):
        return [each.source for each in self.conditions if each.gaps <= known.keys() and not each.holds(known)]

    def ways(self, gaps):
        found = []
        if not self.broken_by({}):
            self._fill(list(gaps), {}, found, is_guessing=False)
        return found

    def _fill(self, gaps, known, found, is_guessing):
        if not gaps:
            found.append(known)
            return
        gap, tries = self._settled(gaps, known) or (None, None)
        if gap is None:
            gap, tries, is_guessing = gaps[0], self._tries(gaps[0], known), True
        elif is_guessing:
            tries = [each for each in tries if each >= self.lowest and each % self.unit == 0]
        due = [each for each in self.conditions if each.gaps - known.keys() == {gap}]
        for each in tries:
            more = {**known, gap: Fraction(each)}
            if len(found) < ENOUGH and all(condition.holds(more) for condition in due):
                self._fill([other for other in gaps if other != gap], more, found, is_guessing)

    def _settled(self, gaps, known):
        for condition in sorted(self.conditions, key=lambda each: each.sign is not ast.Eq):
            match [*condition.gaps - known.keys()]:
                case [gap] if gap in gaps and (offered := condition.offers(gap, known)) is not None:
                    return gap, offered
        return None

    def _tries(self, gap, known):
        low, high, unit = self.lowest, self.highest, self.unit
        for each in self.conditions:
            if each.source == f"is_whole({gap})":
                unit, high = 1, max(high, 2 / self.unit)
        for each in self.conditions:
            if each.sign in (ast.Lt, ast.LtE, ast.Gt, ast.GtE) and each.gaps - known.keys() == {gap}:
                smaller, larger = each.sides if each.sign in (ast.Lt, ast.LtE) else each.sides[::-1]
                high = _value(larger, known) if smaller == gap and gap not in larger else high
                low = _value(smaller, known) if larger == gap and gap not in smaller else low
        steps = range(int(low // unit), int(high // unit) + 1)
        assert len(steps) < MOST_TRIES, "Nothing on the page says what goes in a gap"
        return (n * unit for n in steps)
