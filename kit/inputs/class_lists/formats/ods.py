"""LibreOffice's workbooks. They are streamed, as their blank rows and columns are declared by the million."""

import re
from html import unescape
from xml.parsers import expat

from kit.errors import BadInput
from kit.inputs.class_lists.table import MOST_COLUMNS, UNSAVED, Budget, Row, Sheet, whole_number
from kit.inputs.sources import InputFile

LAST_ROW = 2**24
CELLS = ("table-cell", "covered-table-cell")
SPACES = {"s": " ", "tab": " ", "line-break": "\n", "p": "\n"}
NOT_CELL_TEXT = ("annotation", "frame", "shapes", "custom-shape")


def sheets(file: InputFile, content: bytes, settings: bytes) -> list[Sheet]:
    reader = _Reader(file)
    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler = reader.text
    parser.Parse(content, True)
    active = re.search(rb'"ActiveTable"[^<>]*>([^<]*)<', settings)
    open_name = unescape(active[1].decode()) if active else None
    return [sheet._replace(is_open=sheet.name == open_name) for sheet in reader.sheets]


class _Reader:
    def __init__(self, file: InputFile) -> None:
        self.sheets: list[Sheet] = []
        self._file, self._budget = file, Budget(file)
        self._style = ""  # The one that is being declared.
        self._struck_styles: set[str] = set()
        self._hidden_styles: set[str] = set()
        self._column_styles: list[str] = []
        self._rows: list[Row] = []
        self._number = self._column = self._aside = 0
        self._row: dict[str, str] = {}
        self._cell: dict[str, str] = {}
        self._cells: list[str] = []
        self._struck: set[int] = set()
        self._spans: dict[int, int] = {}
        self._comments: dict[int, str] = {}
        self._is_in_comment = self._is_in_its_text = False
        self._pieces: list[str] = []
        self._striking: list[bool] = []  # For the cell, and each span that is open in it.
        self._has_plain_text = False

    def start(self, tag: str, prefixed: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        self._aside += name in NOT_CELL_TEXT
        if self._aside:
            self._is_in_comment |= name == "annotation"
            if self._is_in_comment and name in SPACES and self._column < MOST_COLUMNS:
                self._is_in_its_text = True
                self._comments[self._column] = self._comments.get(self._column, "") + SPACES[name]
            return
        attributes = {key.rpartition(":")[2]: value for key, value in prefixed.items()}
        if tag in ("office:text", "office:presentation"):
            raise BadInput("class.is_a_text", file=self._file)
        if name in ("style", "text-properties", "table-properties"):
            self._declare(name, attributes)
        elif name == "table":
            self._rows, self._number, self._column_styles = [], 0, []
            hidden = attributes.get("style-name") in self._hidden_styles
            self.sheets.append(Sheet(attributes.get("name", ""), self._rows.copy, hidden=hidden))
        elif name == "table-column" and len(self._column_styles) < MOST_COLUMNS:
            repeats = whole_number(attributes.get("number-columns-repeated"), MOST_COLUMNS)
            self._column_styles += [attributes.get("default-cell-style-name", "")] * repeats
        elif name == "table-row":
            self._row, self._cells, self._struck, self._spans, self._column = attributes, [], set(), {}, 0
            self._comments = {}
        elif name in CELLS:
            style = attributes.get("style-name") or "".join(self._column_styles[self._column : self._column + 1])
            self._cell, self._pieces, self._has_plain_text = attributes, [], False
            self._striking = [style in self._struck_styles]
        elif name == "span" and self._striking:
            self._striking.append(self._striking[-1] or attributes.get("style-name") in self._struck_styles)
        elif name in SPACES and self._striking:
            self._pieces.append(SPACES[name])

    def _declare(self, name: str, attributes: dict[str, str]) -> None:
        if name == "style":
            self._style = attributes.get("name", "")
        inherits = attributes.get("parent-style-name") in self._struck_styles
        if inherits or attributes.get("text-line-through-style", "none") != "none":
            self._struck_styles.add(self._style)
        if attributes.get("display") == "false":
            self._hidden_styles.add(self._style)

    def text(self, text: str) -> None:
        if self._is_in_its_text:
            self._comments[self._column] += text
        elif self._striking and not self._aside:
            self._pieces.append(text)
            self._has_plain_text |= bool(text.strip()) and not self._striking[-1]

    def end(self, tag: str) -> None:
        name = tag.rpartition(":")[2]
        if self._aside:
            self._aside -= name in NOT_CELL_TEXT
            self._is_in_comment &= name != "annotation"
            self._is_in_its_text &= name != "p"
        elif name == "span" and len(self._striking) > 1:
            self._striking.pop()
        elif name in CELLS:
            self._end_cell()
        elif name == "table-row":
            self._end_row()

    def _end_cell(self) -> None:
        text, self._striking = "".join(self._pieces).strip(), []
        text = text or self._cell.get("string-value") or self._cell.get("value", "")
        if "formula" in self._cell and not self._pieces and not text and "value-type" not in self._cell:
            text = UNSAVED
        start = self._column
        self._column = min(start + whole_number(self._cell.get("number-columns-repeated"), MOST_COLUMNS), MOST_COLUMNS)
        if text and start < self._column:
            self._cells += [""] * (start - len(self._cells)) + [text] * (self._column - start)
            self._spans[start] = whole_number(self._cell.get("number-columns-spanned"), MOST_COLUMNS)
            if "".join(self._pieces).strip() and not self._has_plain_text:
                self._struck.update(range(start, self._column))

    def _end_row(self) -> None:
        repeats = whole_number(self._row.get("number-rows-repeated"), LAST_ROW)
        if self._cells:
            self._budget.spend(repeats, repeats * len(self._cells))
            hidden = self._row.get("visibility") in ("collapse", "filter")
            row = Row(0, self._cells, hidden, frozenset(self._struck), self._spans, comments=self._comments)
            self._rows += [row._replace(number=self._number + n) for n in range(1, repeats + 1)]
        self._number += repeats
