"""Checks the answers in a worksheet's JSON, with no code of kitgen's."""

import re
from fractions import Fraction
from math import floor


def worth(text):
    """What some printed arithmetic comes to."""
    text = re.sub(r"remainder of (\d+) ÷", r"\1 rem", str(text).replace(",", ""))
    text = text.replace("−", "-").replace("×", "*").replace(" of ", " * ").replace("%", "/100")
    if " to nearest " in text:
        number, step = map(worth, text.split(" to nearest "))
        return floor(number / step + Fraction(1, 2)) * step
    text = re.sub(r"(\d+) (\d+/\d+)", r"(\1 + \2)", text)
    text = re.sub(r"(\([^()]*\)|[\d.]+)/(\([^()]*\)|[\d.]+)", r"(\g<0>)", text).replace("÷", "/").replace("rem", "%")
    return eval(re.sub(r"[\d.]+", r"Fraction('\g<0>')", text), {"Fraction": Fraction})


def filled(problem):
    return problem["sentence"].replace("?", str(problem["value"]))


def is_true(sentence):
    left, sign, right = re.split(" ([<=>]) ", sentence)
    difference = worth(left) - worth(right)
    return {"<": difference < 0, "=": difference == 0, ">": difference > 0}[sign]


def checked(made):
    """Each sheet's problems, once every one that is a sentence has been found true."""
    sheets = [each["problems"] for each in made.as_json()["sheets"]]
    for problem in (each for sheet in sheets for each in sheet):
        if problem["sentence"]:
            assert is_true(filled(problem)), problem
        elif problem["kind"] == "true-or-false":
            assert is_true(problem["shows"][0]) == problem["value"]
    return sheets


def numbers_in(problem):
    return [*map(int, re.findall(r"\d+", filled(problem)))]
