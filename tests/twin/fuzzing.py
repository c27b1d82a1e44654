"""Anything that might be typed into a field, and what must come of it."""

import json
import re
from itertools import product

import kit
from kit.engine.arithmetic import die_of
from kit.engine.options import spelled
from kit.games.digits.rules import Rules
from kit.maths.making import Maths
from kit.maths.numbers import read_number
from kit.maths.reading import BadFormula, formula
from kit.web.voice import PagesVoice
from tests.twin.dice import Dice, number, read_faces
from tests.twin.formula import Refused
from tests.twin.inventing import LIMITS, any_faces, any_formula, any_grid, as_someone_types

PIECES = [*"aaabbcdeAX0112359..,,++--xx*÷://(())[]   ", " or ", " of ", " rem ", " to nearest ", "to", "10", "000"]
STRANGE = [
    *"аａＡ𝑎١１²½⅓％＋（⋅∗‐‑∕⁄✕·—^=%?!_;'\"\\{}<&İßſ😀\t\n\0\x1b\xa0\u200b\u202e\u0301\ufeff\U0010fff0",
    "{--make}",
]
FOR_GRIDS = [Dice("a x b"), Dice("a/b"), Dice("a.b - 3", lowest=-3), Dice("a/8", shown_as="percent")]
FACES, FAR_BELOW = (0, 2, 7), -(10**2000)


def any_text(rng, good):
    """Random characters, or good text with slips in it, or that made huge or deep."""
    pieces = PIECES + STRANGE * (rng.random() < 0.3)
    if rng.random() < 0.15:
        return "".join(rng.choices(pieces, k=rng.randrange(8)))
    text = good
    for _ in range(rng.choice([0, 1, 1, 1, 2, 4])):
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice(["", rng.choice(pieces)]) + text[at + rng.choice([0, 0, 1, 1, 3]) :]
    times = rng.choice([2, 8, 9, 10, 11, 200 // (len(text) + 1), 5000])
    grown = ["(" * times + text + ")" * times, rng.choice("+/, ").join([text] * times), " or ".join([text] * times)]
    return rng.choice([*grown, text + rng.choice(pieces) * times]) if rng.random() < 0.2 else text


def check_wording(refusal):
    """The refusal can be worded for the terminal, and for the page in English and in Spanish."""
    terminal, english, spanish = str(refusal), *(PagesVoice(code).say(refusal.message) for code in ("en", "es"))
    assert english != spanish
    for words in (terminal, english, spanish):
        assert words.endswith((".", "?")) and len(words) < 600, words


def read_as(name, text):
    """An option's value in its proper form, which must read back as itself, or None if it is refused."""
    option = Rules.options()[name]
    try:
        value = option.read(text)
    except kit.BadInput as refusal:
        assert refusal.option == name
        check_wording(refusal)
        if isinstance(refusal, BadFormula):
            assert 0 <= refusal.place <= len(text.strip())
        return None
    assert option.read(value) == option.read(spelled(name, value).removeprefix(f"{name} ")) == value
    return value


def fuzz_a_formula(rng):
    text = any_text(rng, as_someone_types(rng, any_formula(rng, rng.choice(["a", "ab", "ab", "abc"]))))
    proper = read_as("make", text)
    try:
        twin = Dice(text, ",".join(map(str, FACES)), FAR_BELOW, shown_as="fraction")
    except Refused:
        assert proper is None, text
        return False

    assert proper is not None, text
    assert formula(proper) == formula(text)
    maths = Maths(formula(proper), FACES, FAR_BELOW, shown_as="fraction")
    for dice in product(FACES, repeat=len(twin.letters)):
        assert {working.number for working in maths.as_they_lie(dice)} == twin.in_order(dice), (text, dice)
    return True


def fuzz_faces(rng):
    text = any_text(rng, any_faces(rng, 22))
    proper = read_as("faces", text)
    try:
        faces = read_faces(text)
    except Refused:
        # kitgen takes more ways to type them than the twin does, but none that hides a number.
        assert proper is None or {*map(int, re.findall("[0-9]+", text))} <= {*read_faces(proper)}, text
        return False
    assert proper is not None and read_faces(proper) == die_of(proper) == faces, text
    return True


def fuzz_a_limit(rng):
    fraction = f"{rng.choice(['', '2 ', '999999999 '])}{rng.randrange(1, 2000)}/{rng.choice([3, 8, 1024, 5**12])}"
    text = any_text(rng, rng.choice([*map(str, LIMITS), fraction, "0.123456789%"]))
    proper = read_as(rng.choice(["lowest", "highest"]), text)
    if proper is None:
        assert not re.fullmatch(r"-?[0-9]{1,4}(\.[0-9]{1,4}%?|( [0-9])?/[1-9])?", text), text
        return False
    assert number(proper) == read_number(text)
    if re.fullmatch(r"-?[0-9]+(\.[0-9]+%?|( [0-9]+)?/[0-9]+)?", text):
        assert number(proper) == number(text)
    return True


def fuzz_a_grid(rng):
    rows = any_grid(rng, rng.choice(FOR_GRIDS))
    has_spaces = any(" " in str(cell) for row in rows for cell in row)
    across, down = (
        rng.choice([", ", "\t", " | ", *[" ", ","] * (not has_spaces)]),
        rng.choice([";", "; ", "\n", "\r\n"]),
    )
    typed = rng.choice([down.join(across.join(map(str, row)) for row in rows), json.dumps(rows, ensure_ascii=False)])
    text = any_text(rng, typed)
    proper = read_as("grid", text)
    if text == typed:
        assert proper and [[*map(number, row)] for row in proper] == [[*map(number, row)] for row in rows], text
    try:
        Rules(make="a/b", grid=text)
    except kit.BadInput as refusal:
        check_wording(refusal)
    return proper is not None


FUZZERS = [fuzz_a_formula, fuzz_faces, fuzz_a_limit, fuzz_a_grid]
