"""Reads a PDF as its tree of tags, each with the outlines and labels that are really drawn for it.

Places are in points, and y runs down the page. A colour is its red, green and blue out of 255. Read
one only to tell an answer's ink, or two colours that differ in grey too: a photocopy has no others.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from math import dist
from typing import NamedTuple

import pikepdf

HAIR = 0.1  # Places that are closer than this are the same.
MIDDLE_OF_A_DIGIT = 0.36  # Above the baseline, in ems.
BLACK = (0, 0, 0)
STROKES = {"S", "s", "B", "B*", "b", "b*"}
FILLS = {"f", "f*", "B", "B*", "b", "b*"}


class Label(NamedTuple):
    """A run of text, and its middle."""

    text: str
    x: float
    y: float
    width: float
    ink: tuple
    is_bold: bool

    def moved(self, matrix):
        return Label(self.text, *matrix.transform((self.x, self.y)), self.width * matrix.a, self.ink, self.is_bold)


class Outline:
    """One painted path. Its `form` is line, circle, rounded, rectangle, diamond, triangle, hexagon or polygon.

    `stroke` and `fill` are the colours of its edge and its inside, or None.
    """

    def __init__(self, form, points, stroke, fill):
        self.form, self.points, self.stroke, self.fill = form, points, stroke, fill
        self.stroked, self.filled = bool(stroke), bool(fill)
        across, down = zip(*points, strict=True)
        self.left, self.right, self.top, self.foot = min(across), max(across), min(down), max(down)
        self.x, self.y = (self.left + self.right) / 2, (self.top + self.foot) / 2
        self.width, self.height = self.right - self.left, self.foot - self.top

    def moved(self, matrix):
        return Outline(self.form, [matrix.transform(point) for point in self.points], self.stroke, self.fill)

    def covers(self, thing):
        """Whether the middle of a label or an outline is in here."""
        return self.left < thing.x < self.right and self.top < thing.y < self.foot

    def surrounds(self, other):
        return self.covers(other) and other.width < self.width - HAIR and other.height < self.height - HAIR


@dataclass
class Tag:
    name: str
    alt: str
    children: list
    marks: list

    def all(self, name):
        """The outermost tags of this name, in reading order."""
        return [tag for child in self.children for tag in ([child] if child.name == name else child.all(name))]

    def outlines(self, *forms):
        return [mark for mark in self.marks if isinstance(mark, Outline) and (not forms or mark.form in forms)]

    @cached_property
    def labels(self):
        return [mark for mark in self.marks if isinstance(mark, Label)]

    @cached_property
    def text(self):
        """In a paragraph, the runs of one line join up. In a figure, each label stands alone."""
        lines = defaultdict(str)
        for label in self.labels:
            lines[round(label.y, 1)] += f"{label.text} " if self.name == "Figure" else label.text
        return " ".join(" ".join([*lines.values(), *(child.text for child in self.children)]).split())


def read(path):
    """The document's root tag."""
    with pikepdf.open(path) as pdf:
        reader = Reader(pdf)
        return reader.tag(pdf.Root.StructTreeRoot.K)


class Reader:
    def __init__(self, pdf):
        self._pdf = pdf
        self._marks, self._font = cache(self._read_marks), cache(self._read_font)

    def tag(self, element):
        name, alt = str(element.S)[1:], str(element.get("/Alt", ""))
        if isinstance(element.K, pikepdf.Array):
            return Tag(name, alt, [self.tag(child) for child in element.K], [])
        return Tag(name, alt, [], self._marks(element.Pg.objgen)[int(element.K)])

    def _read_marks(self, address):
        """What a page or a form draws, by the number of its marked content. Decoration is under None."""
        owner = self._pdf.get_object(address)
        is_page = owner.get("/Type") == "/Page"
        matrix = pikepdf.Matrix(1, 0, 0, -1, 0, 0) if is_page else pikepdf.Matrix()
        saved, numbers, marks, path = [], [None], defaultdict(list), []
        stroke = fill = BLACK
        fonts = cache(lambda name: self._font(owner.Resources.Font[name].objgen))
        for instruction in pikepdf.parse_content_stream(owner):
            operator, operands = str(instruction.operator), instruction.operands
            drawn = []
            match operator:
                case "q":
                    saved.append((matrix, stroke, fill))
                case "Q":
                    matrix, stroke, fill = saved.pop()
                case "RG" | "G":
                    stroke = _colour(operands)
                case "rg" | "g":
                    fill = _colour(operands)
                case "cm":
                    matrix = pikepdf.Matrix(*map(float, operands)) @ matrix
                case "BDC" if isinstance(operands[1], pikepdf.Dictionary):
                    numbers.append(operands[1].get("/MCID", numbers[-1]))
                case "BMC" | "BDC":
                    numbers.append(numbers[-1])
                case "EMC":
                    numbers.pop()
                case "Do":
                    drawn = self._marks(owner.Resources.XObject[operands[0]].objgen)[None]
                case "BT":
                    x = y = 0
                case "Td":
                    x, y = map(float, operands)
                case "Tf":
                    (font, is_bold), size = fonts(str(operands[0])), float(operands[1])
                case "Tj":
                    letters, widths = zip(*(font[code] for code in bytes(operands[0])), strict=True)
                    width = sum(widths) * size
                    drawn = [Label("".join(letters), x + width / 2, y + size * MIDDLE_OF_A_DIGIT, width, fill, is_bold)]
                    x += width
                case "m" | "l" | "c" | "re" | "h":
                    path.append((operator, [*map(float, operands)]))
                case _ if operator in STROKES | FILLS:
                    drawn, path = [_outline(path, operator, stroke, fill)], []
                case "n":
                    path = []
            marks[numbers[-1]] += [mark.moved(matrix) for mark in drawn]
        return marks

    def _read_font(self, address):
        """Each code's letter, and its width in ems; and whether the font is bold."""
        font = self._pdf.get_object(address)
        table = font.ToUnicode.read_bytes().decode().partition("beginbfchar")[2]
        pairs = re.findall(r"<(\w+)> <(\w+)>", table)
        letters = {int(code, 16): bytes.fromhex(letter).decode("utf-16-be") for code, letter in pairs}
        widths = enumerate(font.Widths, int(font.FirstChar))
        codes = {code: (letters[code], float(width) / 1000) for code, width in widths if code in letters}
        return codes, "Bold" in str(font.BaseFont)


def _colour(operands):
    """A grey has one operand."""
    return tuple(round(255 * float(each)) for each in operands) * (3 // len(operands))


def _outline(path, painting, stroke, fill):
    points, has_side = [], False
    for operator, values in path:
        if operator == "re":
            x, y, width, height = values
            points += [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        elif values:
            has_side |= operator == "l" and dist(points[-1], values) > HAIR
            points.append(tuple(values[-2:]))
    operators = {operator for operator, _ in path}
    if "c" in operators:
        form = "rounded" if has_side else "circle"
    elif not operators & {"h", "re"} and painting not in FILLS:
        form = "line"
    elif len(points) == 4:
        form = "rectangle" if len({x for x, _ in points}) <= 2 else "diamond"
    else:
        form = {3: "triangle", 6: "hexagon"}.get(len(points), "polygon")
    return Outline(form, points, stroke if painting in STROKES else None, fill if painting in FILLS else None)
