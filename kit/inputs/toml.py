"""TOML, read with its limits checked first."""

import re
import tomllib
from collections.abc import Collection, Mapping
from typing import Any

from kit import limits
from kit.errors import BadInput, quoted, suggestion
from kit.inputs.sources import InputFile
from kit.inputs.text import read_text

DEEPEST = 20  # Lists and tables inside one another. No file of kitgen's needs more than four.

STRING_OR_COMMENT = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\Z)|"(?:\\.|[^"\\\n])*+"?|''' r"'''.*?(?:'{3,5}|\Z)|'[^'\n]*+'?|#[^\n]*", re.DOTALL
)
LONG_KEY = re.compile(rf"\.(?:[ \t]*+[\w-]++[ \t]*+\.){{{limits.KEY_PARTS - 1}}}")

# What other languages write for a value, as it stands where the parser stopped.
NOT_VALUES = {
    r"(true|yes|y|on|verdadero|s[ií])\s*($|[,\]}#])": "Write true there, in small letters.",
    r"(false|no|n|off|falso)\s*($|[,\]}#])": "Write false there, in small letters.",
    r"(none|null|nil|undefined|~)?\s*($|#)": "Give that key a value, or leave its line out.",
    r"\(": "Put a list in square brackets, such as [3, 4].",
}


def read_toml(file: InputFile) -> dict[str, Any]:
    return parsed_toml(file, read_text(file))


def parsed_toml(file: InputFile, text: str) -> dict[str, Any]:
    _check_depth(file, text)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise BadInput(f"{file} is not valid TOML: {str(error)[:200]}. {_remedy(text, str(error))}") from None


def check_keys(table: Mapping[str, object], known: Collection[str]) -> None:
    for key in table:
        if key not in known:
            raise BadInput(f"The key {quoted(key)} is unknown. {suggestion(key, known)}")


def _check_depth(file: InputFile, text: str) -> None:
    """Before parsing, since the parser's time grows with the square of a key's parts."""
    bare = STRING_OR_COMMENT.sub("x", text)
    if LONG_KEY.search(bare):
        raise BadInput(f"{file} has a dotted key past the limit of {limits.KEY_PARTS} parts. Shorten it.")
    depth = 0
    for bracket in re.findall(r"[][{}]", bare):
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST:
            raise BadInput(f"{file} nests lists or tables past the limit of {DEEPEST} deep. Close their brackets.")


def _remedy(text: str, error: str) -> str:
    at, lines = re.search(r"at line (\d+), column (\d+)", error), text.split("\n")
    line = lines[int(at[1]) - 1] if at else lines[-1]
    rest = line[int(at[2]) - 1 :] if at else ""
    if re.search("=\xa0|\xa0=|^\xa0", line):
        return "That line has a no-break space: type its spaces again."
    if re.search(r"[=,[]\s*[“”‘’]", line):
        return 'Type straight quotes (") there in place of the curly ones.'
    if error.startswith("Invalid value") and (at or line.rstrip().endswith("=")):
        for written, remedy in NOT_VALUES.items():
            if re.match(written, rest, re.IGNORECASE):
                return remedy
    if error.startswith("Expected '='") and rest.startswith(":"):
        return "Write = there in place of the colon."
    if error.startswith(("Cannot overwrite", "Cannot declare")):
        return "That key or heading comes twice. Take one out, or start each step with [[step]] in double brackets."
    if "\\" in line:
        return "Write a path with / between its folders, or put it in 'single quotes'."
    return 'Correct that line: text goes in "quotes", and brackets come in pairs.'
