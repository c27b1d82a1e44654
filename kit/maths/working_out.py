"""Works a recipe out for many rolls at once.

Four dice may fall in 160,000 ways. So a number here is a top and a bottom that are never cancelled down, which is ten
times as quick as a Fraction. A bottom of 0 is no number, as from dividing by zero, and it stays 0 through every sign.
"""

from collections.abc import Callable, Mapping, Sequence

from kit.maths.formulas import ROUNDED, Brackets, Numeral, Operation, Term, bare

Ratio = tuple[int, int]

NO_NUMBER: Ratio = (0, 0)
SHIFTS = (Numeral("10"), Numeral("100"), Numeral("1000"))  # Dividing by one of these may make a decimal.


def work_out(term: Term, faces: Mapping[str, Sequence[int]]) -> list[Ratio]:
    """What the term comes to in each roll. `faces` has, for each letter, what its die shows in each roll."""
    match term:
        case Numeral(digits):
            return _read_off(digits, faces)
        case Brackets(inside):
            return work_out(inside, faces)
    operation = _over if term.sign == "÷" and not must_be_whole(term) else OPERATIONS[term.sign]
    both = zip(work_out(term.left, faces), work_out(term.right, faces), strict=True)
    return [operation(a, b, c, d) if b and d else NO_NUMBER for (a, b), (c, d) in both]


def must_be_whole(term: Term) -> bool:
    """Whether it is a division that makes a number only where it comes out whole."""
    return isinstance(term, Operation) and term.sign == "÷" and bare(term.right) not in SHIFTS


def _read_off(digits: str, faces: Mapping[str, Sequence[int]]) -> list[Ratio]:
    wholes, _, decimals = digits.partition(".")
    tops = [0] * len(next(iter(faces.values())))
    for digit in wholes + decimals:
        shown = faces[digit] if digit in faces else [int(digit)] * len(tops)
        tops = [10 * top + face for top, face in zip(tops, shown, strict=True)]
    bottom = 10 ** len(decimals)
    return [(top, bottom) for top in tops]


# Each of these is given a/b and c/d.


def _over(a: int, b: int, c: int, d: int) -> Ratio:
    return a * d, b * c


def _times(a: int, b: int, c: int, d: int) -> Ratio:
    return a * c, b * d


def _shared_out(a: int, b: int, c: int, d: int) -> Ratio:
    return (a * d // (b * c), 1) if c and not a * d % (b * c) else NO_NUMBER


def _remainder(a: int, b: int, c: int, d: int) -> Ratio:
    return (a * d % (b * c), b * d) if c else NO_NUMBER


def _rounded(a: int, b: int, c: int, d: int) -> Ratio:
    """To the nearest multiple of c/d. Halves go up."""
    return (2 * a * d + b * c) // (2 * b * c) * c, d


OPERATIONS: Mapping[str, Callable[[int, int, int, int], Ratio]] = {
    "+": lambda a, b, c, d: (a * d + c * b, b * d),
    "-": lambda a, b, c, d: (a * d - c * b, b * d),
    "x": _times,
    "of": _times,
    "/": _over,
    "÷": _shared_out,
    "rem": _remainder,
    ROUNDED: _rounded,
}
