"""Blocks say what is on a page, in reading order. Sizes are for 12 pt type, and grow with it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from kit.maths.signs import Signs
from kit.page.shapes import Align, Picture, Place, Size

Role = Literal["title", "poster title", "long title", "heading", "subheading", "body", "soft", "small", "answer"]
Look = Literal["plain", "tinted", "supposed", "rule", "bare"]


@dataclass(slots=True)
class Text:
    """A paragraph or a heading."""

    markup: str
    role: Role = "body"
    align: Align = "left"
    answer: str = ""  # Takes its place on an answered sheet.


@dataclass(slots=True)
class Items:
    """A list, with numbers or bullets."""

    markups: Sequence[str]
    numbered: bool = False


@dataclass(slots=True)
class Figure:
    """A picture on a page, with its description."""

    picture: Picture
    alt: str  # What a screen reader says. Empty for decoration.
    align: Align = "left"
    scale: float = 1
    exact: bool = False  # True to the millimetre, whatever the size of type.
    answer_alt: str = ""  # What a screen reader adds for the picture's answers.
    behind: Picture | None = None  # Scenery, from the same corner.


@dataclass(slots=True)
class Strip:
    """Short words and small figures along one line, which wraps if it must."""

    items: Sequence["Text | Figure"]
    gap: float = 2.5
    align: Align = "left"
    one_line: bool = False  # Sooner than wrap, it gives up what its type has grown beyond 12 pt.


@dataclass(slots=True)
class Blank:
    """A line to write on, after an optional label."""

    label: str = ""
    filled: str = ""  # What is already written on it.
    answer: str = ""  # What an answered sheet writes on it.


@dataclass(slots=True)
class Table:
    """The first row is the heading."""

    rows: Sequence[Sequence["Cell"]]
    weights: Sequence[float]
    row_height: float = 0
    align: Align = "centre"
    row_headings: int = 0  # How many columns on the left are headings too.
    band: int = 0  # A heavier line under every so many rows.


@dataclass(slots=True)
class Columns:
    """Side by side, or one under another where that leaves too little room. A width of 0 shares what is left."""

    cells: Sequence[Sequence["Block"]]
    widths: Sequence[float]
    narrowest: float = 70
    centred: bool = False  # Up and down.


@dataclass(slots=True)
class Panel:
    """Blocks that are set apart as one, such as a numbered problem."""

    blocks: Sequence["Block"]
    number: int | None = None
    look: Look = "plain"
    wide: bool = False  # Has a whole row of a Panels to itself.


@dataclass(slots=True)
class Panels:
    """As many to a row as fit, and stretched to fill the page."""

    panels: Sequence[Panel]
    narrowest: float = 88
    gap: float = 3.0
    height: float = 0  # The rows stretch to fill this, where no page will stretch them.
    instruction: str = ""  # That stands over them. It is printed again on any page that they run on to.


@dataclass(slots=True)
class Together:
    """Blocks that stay on one page if they can."""

    blocks: Sequence["Block"]
    gap: float = 1.0
    loose: bool = False  # They may part after all.
    ruled: bool = False  # With a line under them. They then head what follows,
    is_a_row: bool = False  # unless they are one of several ruled rows.


@dataclass(slots=True)
class Magnified:
    """Blocks whose type and pictures are so many times the size of those around them."""

    blocks: Sequence["Block"]
    times: float


@dataclass(slots=True)
class Fitted:
    """Blocks that are built to suit the room that is left on the page."""

    build: Callable[[Size], Sequence["Block"]]


@dataclass(slots=True)
class Banner:
    """Blocks on a band of scenery. That is drawn for the band's size, and for how far across it the words reach."""

    blocks: Sequence["Block"]
    scenery: Callable[[Size, float], Picture]


class Pinned(NamedTuple):
    """Blocks at a place on a poster."""

    x: float
    y: float
    width: float
    blocks: Sequence["Block"]


@dataclass(slots=True)
class Poster:
    """Blocks that are placed by hand, in true millimetres, over scenery."""

    size: Size
    pinned: Sequence[Pinned]
    scenery: Sequence[Place] = ()


class PageBreak:
    pass


Cell = str | Text | Figure | Strip
Group = Table | Columns | Panel | Panels | Together | Magnified | Banner | Poster | Fitted
Block = Text | Items | Figure | Strip | Blank | Group | PageBreak


class Say(Protocol):
    """The wording, as games see it: they give a key such as "board.reminder" and facts, and get markup."""

    def __hash__(self) -> int: ...

    def __call__(self, key: str, /, **facts: object) -> str:
        """A fact that is a Fraction, alone or in a list or a table, is written in the game's notation."""

    @property
    def signs(self) -> Signs: ...

    def prose(self, key: str, inserts: Mapping[str, Sequence[Block]], /, **facts: object) -> list[Block]:
        """Headings, paragraphs and lists. A line "@name" stands for one of the inserts."""


def words_in(blocks: Iterable[Block | str]) -> Iterator[str]:
    """The text and the pictures' alternatives, in reading order."""
    for block in blocks:
        match block:
            case str():
                yield block
            case Text():
                yield block.markup
            case Figure():
                yield block.alt
            case Strip():
                yield from words_in(block.items)
            case Panel() | Together() | Magnified():
                yield from words_in(block.blocks)
            case Columns() | Table():
                for part in block.cells if isinstance(block, Columns) else block.rows:
                    yield from words_in(part)


def beside(blocks: Sequence[Block], figure: Figure, narrowest: float = 70) -> Columns:
    return Columns([blocks, [figure]], [0, figure.picture.width], narrowest)
