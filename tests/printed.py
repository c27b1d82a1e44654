"""Numbers as English pages print them, and examples as users write them."""

import json
import re
from dataclasses import asdict
from pathlib import Path

WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


def in_words(number):
    return WORDS[number] if number < len(WORDS) else str(number)


def listed(items, conjunction="and"):
    *head, last = map(str, items)
    return f"{', '.join(head)} {conjunction} {last}" if head else last


def percent(share):
    """A chance is never rounded to a certainty."""
    if 0 < share < 0.01 or 0.99 < share < 1:
        return f"{min(max(100 * share, 0.1), 99.9):.1f}".removesuffix(".0") + "%"
    return f"{100 * share:.0f}%"


def options_of(rules):
    """The keywords that ask for these rules."""
    return asdict(rules)


def example_file(name, example):
    path = Path(f"{name}.toml")
    path.write_text("\n".join(_entries(example)), encoding="utf-8")
    return path


def _entries(table):
    return [f'"{key}" = {_toml(value)}' for key, value in table.items()]


def _toml(value):
    if isinstance(value, dict):
        return f"{{{', '.join(_entries(value))}}}"
    return f"[{', '.join(map(_toml, value))}]" if isinstance(value, list | tuple) else json.dumps(value)
