"""A pupil's name, put together from their row."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kit import limits
from kit.inputs.class_lists.columns import Columns
from kit.inputs.class_lists.remarks import parted
from kit.inputs.class_lists.table import Row
from kit.inputs.class_lists.vocabulary import says, words

LONGEST_CELL = 10 * limits.NAME_LENGTH  # A longer one is refused, and would be slow to search.
NUMBERING = re.compile(r"^(?:(?:\(?#?\d{1,4}(?:\s*[.):\-–]+|\s)|[a-z][.)]\s|[-*+–—•·◦▪●○■□☐‣\uf0b7\uf0a7]|o\t)\s*)+")
ADDRESS = re.compile(r"[<(]?[^\s<>()@]{1,99}@[^\s<>()@]+\.\w+[>)]?")
SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
BOLD = re.compile(r"\*\*([^*]+)\*\*")  # As Markdown writes it.
ERROR = re.compile(r"#[¡¿]?[A-ZÀ-Ü][A-ZÀ-Ü/0_.]+[!?]?|Err:\d+")  # As #N/A, #¡REF! and #WERT! are.


class Name(NamedTuple):
    text: str
    is_uncertain: bool = False  # It is not clear how much of a full name the preferred one replaces.
    remarks: Sequence[str] = ()


def name_in(columns: Columns, row: Row) -> Name:
    is_tidy_already = columns.record_format == 1 or columns.is_kitgens(row)
    if columns.full is not None and is_tidy_already:
        text, remarks = parted(row.cell(columns.full)[:LONGEST_CELL])
        return Name(text, remarks=remarks)
    text, is_uncertain, _ = _joined(columns, row)
    without = ADDRESS.sub("", text)
    if without != text:  # An address book's "Moreno, Ava" <ava@example.org>;
        without = re.sub(r"""^(["'])(.*)\1$""", r"\2", without.strip(" ;,"))
    remarks = [each for n in columns.of_names for each in parted(_as_typed(row.cell(n)))[1]]
    return Name(" ".join(without.split()), is_uncertain, remarks)


def _as_typed(cell: str) -> str:
    """A cell less its numbering and its marks for bold."""
    return "" if ERROR.fullmatch(cell) else NUMBERING.sub("", BOLD.sub(r"\1", cell[:LONGEST_CELL]))


def _joined(columns: Columns, row: Row) -> Name:
    def cell(column: int | None) -> str:
        text = row.cell(column) or ("" if column is None else row.cell(columns.stand_ins.get(column)))
        return parted(_as_typed(text))[0]

    def chosen(column: int | None) -> str:
        return "" if not words(cell(column)) or says("no value", cell(column)) else cell(column)

    if columns.is_plain_list:
        return Name(cell(columns.full))
    preferred, is_uncertain = chosen(columns.preferred), False
    if columns.full is None:
        first, last = cell(columns.first), " ".join(filter(None, map(cell, columns.last)))
        if last and first.startswith(f"{last},"):
            first = _first_and_last(first)[0]
    else:
        whole, leading = cell(columns.full), cell(columns.leading_last)
        if leading and whole.casefold().startswith(f"{leading.casefold()} ") and "," not in whole:
            whole = f"{whole[: len(leading)]},{whole[len(leading) :]}"
        first, last = _first_and_last(whole)
        if preferred and preferred != first and "," not in whole:
            last, is_uncertain, _ = _after_preferred(last, preferred)
    # A column of first or preferred names sometimes holds the whole name.
    may_be_whole = preferred or columns.full is None
    first, last = preferred or first, chosen(columns.preferred_last) or last
    if last and may_be_whole and first.endswith(f" {last.split()[-1]}"):
        return Name(first)
    return Name(f"{first} {last}", is_uncertain and not chosen(columns.preferred_last))


def _first_and_last(name: str) -> tuple[str, str]:
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if SUFFIX.fullmatch(part)]
    last, *others = [part for part in parts if part not in suffixes] or [""]
    if others:
        return " ".join(others), " ".join([last, *suffixes])
    first, _, rest = name.partition(" ")
    return first, rest


def _after_preferred(rest: str, preferred: str) -> Name:
    """What of `rest`, a full name less its first word, follows a preferred name.

    Mary Ann Smith, called Annie, is Annie Smith.
    """
    parts = rest.split()
    if sum(not says("particle", part) for part in parts) < 2 or says("particle", parts[0]):
        return Name(rest)
    middle, called = words(parts[0]), words(preferred).split()
    if middle in called:
        return Name(" ".join(parts[1:]))
    is_pet_form = len(middle) > 2 and any(word[:3] == middle[:3] for word in called)
    return Name(" ".join(parts[1:]) if is_pet_form else rest, is_uncertain=True)


def is_sentence(text: str) -> bool:
    """Whether it has several words in small letters, as no name has, even one with a remark after it."""
    before_remark = re.split(r"[(\[,]| [-–—] ", text[:300])[0]
    small = [word for word in before_remark.split() if word.isalpha() and word.islower()]
    return len(before_remark.split()) > 2 and sum(not says("particle", word) for word in small) > 1
