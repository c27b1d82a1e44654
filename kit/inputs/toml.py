"""TOML, read with its limits checked first."""

import re
import tomllib
from collections.abc import Collection, Mapping
from typing import Any

from kit import limits
from kit.errors import BadInput, suggestion
from kit.inputs.sources import InputFile
from kit.messages import Message

DEEPEST = 20  # Lists and tables inside one another. No file of kitgen's needs more than four.

STRING_OR_COMMENT = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\Z)|"(?:\\.|[^"\\\n])*+"?|''' r"'''.*?(?:'{3,5}|\Z)|'[^'\n]*+'?|#[^\n]*", re.DOTALL
)
LONG_KEY = re.compile(rf"\.(?:[ \t]*+[\w-]++[ \t]*+\.){{{limits.KEY_PARTS - 1}}}")

# What other languages write for a value, as it stands where the parser stopped.
NOT_VALUES = {
    r"(true|yes|y|on|verdadero|s[ií])\s*($|[,\]}#])": Message("text.write_true"),
    r"(false|no|n|off|falso)\s*($|[,\]}#])": Message("text.write_false"),
    r"(none|null|nil|undefined|~)?\s*($|#)": Message("text.no_value"),
    r"\(": Message("text.square_brackets"),
}


def parsed_toml(file: InputFile, text: str) -> dict[str, Any]:
    _check_depth(file, text)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise _not_toml(file, text, str(error)) from None


def check_keys(table: Mapping[str, object], known: Collection[str]) -> None:
    for key in table:
        if key not in known:
            raise BadInput("text.unknown_key", key=key, remedy=suggestion(key, known))


def _check_depth(file: InputFile, text: str) -> None:
    """Refuses long keys and deep nesting before parsing, whose time grows with the square of a key's parts."""
    bare = STRING_OR_COMMENT.sub("x", text)
    if LONG_KEY.search(bare):
        raise BadInput("text.long_key", file=file, most=limits.KEY_PARTS)
    depth = 0
    for bracket in re.findall(r"[][{}]", bare):
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST:
            raise BadInput("text.too_deep", file=file, most=DEEPEST)


def _not_toml(file: InputFile, text: str, error: str) -> BadInput:
    """The parser says where it stopped only in its English, and names no place if that was the end."""
    at, lines = re.search(r"at line (\d+), column (\d+)", error), text.split("\n")
    line, column = map(int, at.groups()) if at else (len(lines), len(lines[-1]) + 1)
    remedy = _remedy(error, lines[line - 1], lines[line - 1][column - 1 :] if at else None)
    return BadInput("text.not_toml", file=file, error=error[:200], line=line, column=column, remedy=remedy)


def _remedy(error: str, line: str, rest: str | None) -> Message:
    """`rest` is the line from where the parser stopped, if it said where."""
    if re.search("=\xa0|\xa0=|^\xa0", line):
        return Message("text.no_break_space")
    if re.search(r"[=,[]\s*[“”‘’]", line):
        return Message("text.curly_quotes")
    if error.startswith("Invalid value") and (rest is not None or line.rstrip().endswith("=")):
        for written, remedy in NOT_VALUES.items():
            if re.match(written, rest or "", re.IGNORECASE):
                return remedy
    if error.startswith("Expected '='") and rest and rest.startswith(":"):
        return Message("text.colon")
    if error.startswith(("Cannot overwrite", "Cannot declare")):
        return Message("text.twice")
    if "\\" in line:
        return Message("text.backslash")
    return Message("text.correct_the_line")
