"""A formula, read by cutting its text at the loosest sign. Slow, and with no code of the engine's."""

import re
from fractions import Fraction
from functools import cache
from math import floor

LETTERS = "abcd"
# Each word or sign becomes one character, so that a formula can be cut anywhere.
SPELLINGS = {
    "[\u200b\ufeff]": " ",
    r"to\s*(the\s*)?nearest": "~",
    "rem": "%",
    "or": "|",
    "of|[x×✕·⋅∗]": "*",
    "[−–—‐‑]": "-",
    ":": "÷",
    "[⁄∕]": "/",
    ",": ".",
}
LOOSEST_FIRST = ("+-", "*÷%", "/")


class Refused(Exception):
    """The rules do not allow this. The argument is a word for why."""


class NoNumber(Exception):
    """These dice, in this order, make nothing."""


@cache
def read(typed):
    """The choices of a formula. Each is a tree of tuples: a sign and its two sides, or "number" and its digits."""
    if len(typed.strip()) > 200:
        raise Refused("long")
    if set(typed) & set("~%|") or re.search(
        r"(?<![a-dA-D0-9.,])[1-9][0-9]{0,2}(,[0-9]{3}|\.000)(?![a-dA-D0-9])", typed
    ):
        raise Refused("unreadable")  # One of the twin's own signs, or a number that might be in the thousands.
    choices = tuple(map(_choice, _in_signs(typed).split("|")))
    if len(choices) > 8:
        raise Refused("choices")
    if not letters_in(choices[0]) or len({letters_in(choice) for choice in choices}) > 1:
        raise Refused("letters")
    return choices


def tree_of(working):
    """One choice, which need have no dice."""
    return _choice(_in_signs(working))


def _in_signs(typed):
    text = typed.lower()
    for spelling, sign in SPELLINGS.items():
        text = re.sub(spelling, sign, text)
    if re.search(r"[a-d0-9.]\s+[a-d0-9.]", text):
        raise Refused("unreadable")
    return re.sub(r"(?<![a-d0-9])\.", "0.", "".join(text.split()))


def _choice(text):
    text, rounded, unit = text.partition("~")
    if not rounded:
        return _tree(text, 0)
    if not re.fullmatch(r"10*|0\.0*1", unit):
        raise Refused("unreadable")
    return "~", _tree(text, 0), _number(unit)


def _tree(text, depth):
    if depth > 10:
        raise Refused("deep")
    for signs in LOOSEST_FIRST:
        for at in reversed(range(len(text))):
            if text[at] in signs and text[:at].count("(") == text[:at].count(")"):
                return text[at], _tree(text[:at], depth), _tree(text[at + 1 :], depth)
    if text.startswith("(") and text.endswith(")"):
        return _tree(text[1:-1], depth + 1)
    if re.fullmatch(r"\[[a-d0-9]+(\.[a-d0-9]+)?\]", text):
        return _number(text[1:-1])
    if re.fullmatch(r"([a-d]+|[0-9]+)(\.([a-d]+|[0-9]+))?|[0-9]+\.0+[a-d]+", text):
        return _number(text)
    raise Refused("unreadable")


def _number(digits):
    if len(digits) > 9:
        raise Refused("unreadable")
    return "number", digits


def branches(tree):
    """A tree, and every tree inside it."""
    yield tree
    if tree[0] != "number":
        yield from branches(tree[1])
        yield from branches(tree[2])


def numbers_in(tree):
    return [branch[1] for branch in branches(tree) if branch[0] == "number"]


def letters_in(tree):
    return "".join(letter for letter in LETTERS if any(letter in digits for digits in numbers_in(tree)))


def value(tree, dice):
    """What a tree comes to, when `dice` gives each letter's face."""
    if tree[0] == "number":
        return Fraction("".join(str(dice.get(character, character)) for character in tree[1]))

    sign, left, right = tree[0], value(tree[1], dice), value(tree[2], dice)
    if sign in "/÷%" and right == 0:
        raise NoNumber
    if sign == "÷" and (left / right).denominator != 1 and not shifts_the_point(tree):
        raise NoNumber
    if sign == "+":
        return left + right
    if sign == "-":
        return left - right
    if sign == "*":
        return left * right
    if sign == "%":
        return left - right * floor(left / right)
    if sign == "~":
        return right * floor(left / right + Fraction(1, 2))
    return left / right


def shifts_the_point(tree):
    return tree[0] == "÷" and tree[2] in [("number", "10"), ("number", "100"), ("number", "1000")]
