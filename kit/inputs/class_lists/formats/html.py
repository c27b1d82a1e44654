"""A web page's tables, which many school systems export under the name .xls. Each table is a sheet."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from kit.errors import BadInput
from kit.inputs.class_lists.table import MOST_COLUMNS, Budget, Row, Sheet, whole_number
from kit.inputs.sources import InputFile

MOST_ROWS_SPANNED = 65_534
STRIKES = ("s", "strike", "del")
HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*(hidden|collapse)", re.IGNORECASE)


def sheets(file: InputFile, text: str) -> list[Sheet]:
    reader = _Reader(Budget(file))
    reader.feed(text)
    reader.close()
    for table in reader.tables:
        table.end_row()
    if not (filled := [table for table in reader.tables if table.rows]):
        raise BadInput("formats.no_table", file=file)
    return [Sheet(f"Table {n}", table.rows.copy) for n, table in enumerate(filled, 1)]


@dataclass
class _Table:
    budget: Budget
    rows: list[Row] = field(default_factory=list)
    number: int = 0
    hidden: bool = False
    row_is_struck: bool = False
    cells: list[list[str]] = field(default_factory=list)
    column: int | None = None  # Of the cell that is open.
    plain: set[int] = field(default_factory=set)  # The columns with any text that is not struck out.
    spans: dict[int, int] = field(default_factory=dict)
    covered: dict[int, int] = field(default_factory=dict)  # Down to which row a cell above covers each column.

    def start_cell(self, columns: int, rows: int) -> None:
        self._pass_covered()
        if len(self.cells) >= MOST_COLUMNS:
            self.column = None
            return
        self.column = len(self.cells)
        self.budget.spend(0, columns)
        self.cells += [[] for _ in range(columns)]
        self.spans[self.column] = columns
        if rows > 1:
            self.covered |= dict.fromkeys(range(self.column, len(self.cells)), self.number + rows - 1)

    def _pass_covered(self) -> None:
        while self.covered.get(len(self.cells), -1) >= self.number:
            self.budget.spend(0, 1)
            self.cells.append([])

    def end_row(self) -> None:
        texts = ["".join(pieces).strip() for pieces in self.cells]
        if any(texts):
            self.budget.spend(1, 0)
            struck = frozenset(n for n, text in enumerate(texts) if text and n not in self.plain)
            self.rows.append(Row(self.number, texts, self.hidden, struck, self.spans))
        self.cells, self.plain, self.spans, self.column = [], set(), {}, None


class _Reader(HTMLParser):
    def __init__(self, budget: Budget) -> None:
        super().__init__()
        self.tables: list[_Table] = []
        self._budget = budget
        self._open: list[_Table] = []
        self._struck_classes: set[str] = set()
        self._striker = self._hider = ""  # The tags that, until they close, strike text out or hide it.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        style, classes = attributes.get("style", ""), attributes.get("class", "").split()
        strikes = tag in STRIKES or "line-through" in style or not self._struck_classes.isdisjoint(classes)
        hides = "hidden" in attributes or bool(HIDDEN.search(style))
        table = self._open[-1] if self._open else None
        if tag == "table":
            self._budget.spend(1, 0)
            self.tables.append(_Table(self._budget))
            self._open.append(self.tables[-1])
        elif tag == "tr" and table:
            table.end_row()
            table.number, table.hidden, table.row_is_struck = table.number + 1, hides, strikes
        elif tag in ("td", "th") and table:
            columns = whole_number(attributes.get("colspan"), MOST_COLUMNS)
            table.start_cell(columns, whole_number(attributes.get("rowspan"), MOST_ROWS_SPANNED))
            self._striker, self._hider = tag if strikes or table.row_is_struck else "", ""
        elif tag in ("br", "p", "div") and table and table.column is not None:
            table.cells[table.column].append("\n")
        elif tag in ("script", "style") or (hides and tag not in ("input", "img")):
            self._hider = self._hider or tag
        elif strikes:
            self._striker = self._striker or tag

    def handle_endtag(self, tag: str) -> None:
        if tag == self._striker:
            self._striker = ""
        if tag == self._hider:
            self._hider = ""
        if tag == "table" and self._open:
            self._open.pop()
        elif tag in ("td", "th") and self._open:
            self._open[-1].column = None

    def handle_data(self, data: str) -> None:
        if self.lasttag == "style" and self._hider:
            for selectors, _, declarations in (rule.rpartition("{") for rule in data.split("}")):
                if "line-through" in declarations:
                    self._struck_classes.update(re.findall(r"\.([\w-]+)", selectors))
        if self._open and not self._hider and (column := self._open[-1].column) is not None:
            self._open[-1].cells[column].append(re.sub(r"\s+", " ", data))
            if data.strip() and not self._striker:
                self._open[-1].plain.add(column)
