"""Text: a table with any delimiter or in aligned columns, one name to a line, or all the names on one line."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from kit.errors import BadInput
from kit.inputs.class_lists.headings import heading_row, is_other_heading, meaning_of
from kit.inputs.class_lists.names import ADDRESS, NUMBERING, SUFFIX
from kit.inputs.class_lists.table import Row, filled_columns, filled_rows
from kit.inputs.class_lists.vocabulary import names_a_class, says
from kit.inputs.sources import InputFile
from kit.messages import Message

DELIMITERS = "\t;,|"
WHOLE_LINES = "\0"  # In place of a delimiter, for a list that has none.
ALIGNED = "  "  # In place of a delimiter, for columns that are lined up with spaces.
COMMA_IN_A_REMARK = re.compile(r"\([^(),]*,[^()]*\)")
SAMPLE_LINES = 40
SAMPLE_LENGTH = 50_000


def text_rows(file: InputFile, text: str) -> list[Row]:
    text = re.sub("\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", text)
    if declared := re.match(r'"?sep=(.)"?[^\w\n]*\n', text, re.IGNORECASE):
        text = text[declared.end() :]
        if declared[1] != '"':  # A quote cannot also be the delimiter.
            return _split(file, text, declared[1])
    start = [line for line in text.lstrip()[:SAMPLE_LENGTH].split("\n") if line.strip()][:SAMPLE_LINES]
    delimiter = _by_headings(start) or (WHOLE_LINES if _names_in_lines(start) else _by_shape(start))
    if delimiter not in (WHOLE_LINES, ALIGNED):
        return _split(file, text, delimiter)
    lines = filled_rows(file, (Row(n, [line.rstrip()]) for n, line in enumerate(io.StringIO(text), 1)))
    if delimiter == ALIGNED:
        return _aligned(file, lines)
    return [row._replace(cells=[_unquoted(row.cells[0])]) for row in lines]


def split_further(file: InputFile, rows: list[Row]) -> tuple[list[Row], list[Message]]:
    """Splits a lone column that holds whole rows, or many names to a line. Any format may have one."""
    columns = filled_columns(rows)
    if len(columns) != 1 or any(len(cell) > SAMPLE_LENGTH for row in rows for cell in row.cells):
        return rows, []
    column = columns.pop()
    at, sure = heading_row([row.cells for row in rows[:SAMPLE_LINES]])
    if sure and not _starts_with_first_name(rows[at].cell(column)):
        return rows, []
    lines = [row._replace(cells=[" ".join(row.raw(column).splitlines())]) for row in rows]
    start = [row.cells[0] for row in lines[:SAMPLE_LINES]]
    delimiter = _by_headings(start)
    if not delimiter and (between := _names_in_lines(start)):
        named = (row._replace(cells=[name]) for row in lines for name in _names(row.cells[0], between))
        return filled_rows(file, named), [Message("formats.names_in_a_line")]
    if not delimiter:
        delimiter = _by_shape(start)
        if any(_is_one_name(line, delimiter) for line in start):
            return rows, []
    if delimiter == ALIGNED:
        return _aligned(file, lines), []
    return filled_rows(file, (_with_cells(row, _cells(row.cells[0], delimiter)) for row in lines)), []


def _starts_with_first_name(heading: str) -> bool:
    """Whether a heading is like "First name,Last name". Left whole, its cells' commas would turn names round."""
    first, comma, _ = heading.partition(",")
    meaning = meaning_of(first)
    return bool(comma and meaning and meaning.meaning == "first")


def _with_cells(row: Row, cells: list[str]) -> Row:
    return row._replace(cells=cells, struck=frozenset(range(len(cells)) if row.struck else ()), spans={})


def _by_headings(lines: Sequence[str]) -> str | None:
    delimiter = max((WHOLE_LINES, *DELIMITERS, ALIGNED), key=lambda each: _promise(lines, each))
    if delimiter == ALIGNED and _is_one_heading(lines):
        return WHOLE_LINES
    return delimiter if _promise(lines, delimiter)[0] else None


def _is_one_heading(lines: Sequence[str]) -> bool:
    """Whether the heading only has a space too many, as "Student  Name" has, unlike "Last name   First name"."""
    line = lines[heading_row([_cells(each, ALIGNED) for each in lines])[0]]
    whole = meaning_of(line)
    return bool(whole) and all(" " not in cell for cell in _cells(line, ALIGNED)) and "   " not in line.strip()


def _promise(lines: Sequence[str], delimiter: str) -> tuple[int, int]:
    """How many headings a delimiter finds, and then how many cells in their row."""
    table = [_cells(line, delimiter) for line in lines]
    at, headings = heading_row(table)
    return headings, len(table[at]) if headings else 0


def _by_shape(lines: Sequence[str]) -> str:
    typed = [NUMBERING.sub("", line.strip()) for line in lines]
    delimiters = DELIMITERS if all("|" in line for line in typed[1:] or typed) else DELIMITERS.replace("|", "")
    delimiter = max(delimiters, key=lambda each: sum(len(_cells(line, each)) > 1 for line in typed))
    if not all(_is_one_name(line, delimiter) for line in typed):
        return delimiter
    # A wide gap in a name is a slip. One before a date or a number, line after line, is a column.
    with_facts = sum(bool(re.search(r"\S {2,}(\S*\d\S*\d|\S+ {2,}\S*\d)", line[:1_000])) for line in typed)
    return ALIGNED if with_facts > max(1, len(typed) / 2) else WHOLE_LINES


def _names_in_lines(lines: Sequence[str]) -> str | None:
    """What is between the names, where they are run together as in a sentence or an e-mail's "To" line."""
    lines = [line for line in lines if not (says("title", line) or names_a_class(line) or line.endswith(":"))]
    for between in ";,":
        if lines and all(re.search(rf"@[^\s@]+>\s*{between}[^@]*<[^@]+@", line) for line in lines[:-1] or lines):
            return between
    if len(lines) != 1 or COMMA_IN_A_REMARK.search(lines[0]):
        return None
    between = next((each for each in ";\t," if each in lines[0]), ",")
    names = [ADDRESS.sub("", name).strip() for name in _names(lines[0], between)]
    if any(not name or re.search(r"\d", name) or SUFFIX.fullmatch(name) or is_other_heading(name) for name in names):
        return None
    # Two parts may be the halves of one name: "Moreno, Ava".
    are_two_whole = between != "," and len(names) == 2 and all(" " in name for name in names)
    return between if len(names) > 2 or are_two_whole else None


def _names(line: str, between: str) -> list[str]:
    names = [name.strip() for name in _cells(line.removesuffix("."), between) if name.strip()]
    if len(names) > 1:
        names[-1:] = re.split(r"(?:^| )(?:and|&) ", names[-1])
    return [name for name in names if name]


def _is_one_name(line: str, delimiter: str) -> bool:
    """Whether a line is one name, as "Moreno, Ava" is, unlike "1041,Moreno,Ava" or "Ben Li, nut allergy"."""
    line = re.sub(r" ?\([^()]*\)", "", line)  # A remark may have commas of its own.
    if len(_cells(line, delimiter)) < 2:
        return True
    parts = re.fullmatch(r"([^\d@,]+), ([^\d@,]+)", line)
    if not parts:
        return False
    last, first = parts.groups()
    in_the_same_case = (first.isupper(), first.split()[-1].islower()) == (last.isupper(), last.islower())
    return in_the_same_case or (last.isupper() and first.istitle()) or len(first) <= 3


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == WHOLE_LINES:
        return [_unquoted(line)]
    if delimiter == ALIGNED:
        return re.split(" {2,}", line.strip())
    return next(csv.reader([_unguarded(line, delimiter)], delimiter=delimiter, skipinitialspace=True), [])


def _unquoted(line: str) -> str:
    line = line.strip()
    quoted = re.fullmatch(r'=?"((?:[^"]|"")*+)"', line)
    return quoted[1].replace('""', '"') if quoted else line


def _unguarded(text: str, delimiter: str) -> str:
    """Turns ="007" into "007". Exports write the first, so that Excel keeps it as text."""
    edge = re.escape(delimiter)
    text = re.sub(rf'(?<![^{edge}\n])=("[^"\n]*")(?![^{edge}\n])', r"\1", text)
    return re.sub(rf'(?<![^{edge}\n])"="("[^"\n]*")""(?![^{edge}\n])', r"\1", text)


def _aligned(file: InputFile, lines: Sequence[Row]) -> list[Row]:
    """Splits lined-up columns, under the headings where it can, so that a blank cell shifts no others."""
    texts = [row.cells[0] for row in lines]
    at, sure = heading_row([_cells(text, ALIGNED) for text in texts[:SAMPLE_LINES]])
    starts = [0, *(gap.end() for gap in re.finditer(r"(?<=\S) {2,}", texts[at]))] if sure else []

    def cells(text: str) -> list[str]:
        by_gaps = _cells(text, ALIGNED)
        cuts_a_word = any(start < len(text) and text[start - 1] != " " for start in starts[1:])
        if not starts or cuts_a_word or len(by_gaps) == len(starts):
            return by_gaps
        return [text[start:end].strip() for start, end in pairwise([*starts, len(text)])]

    return filled_rows(file, (_with_cells(row, cells(row.cells[0])) for row in lines))


def _split(file: InputFile, text: str, delimiter: str) -> list[Row]:
    number, typed = 0, ""

    def lines() -> Iterator[str]:
        nonlocal typed
        for line in io.StringIO(_unguarded(text, delimiter)):
            typed = line
            yield line

    def rows() -> Iterator[Row]:
        nonlocal number
        for cells in csv.reader(lines(), delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True):
            number += 1
            yield Row(number, cells, typed=typed)

    try:
        return filled_rows(file, rows())
    except csv.Error:
        raise BadInput("formats.open_quote", file=file, row=number + 1) from None
