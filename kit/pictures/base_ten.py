"""Pictures of place value: rods and cubes, and a mat for tens and ones."""

from collections.abc import Sequence

from kit.page.blocks import Figure, Say
from kit.page.markup import plain
from kit.page.shapes import Circle, Ink, Label, Line, Pen, Picture, Place, Rect, Shape, side_by_side, solid
from kit.pictures import art, elements
from kit.remembering import remembered

CUBE = 2.4
ROD = 10 * CUBE
PITCH = 3.4  # From one rod or cube to the next.
APART = 2.5  # Between the rods and the cubes.
BLOCK = Pen(Ink.DARK, Ink.GOLD, 0.25)
MAT_COLUMN = 20.0
MAT_HEADING = 6.0


@remembered
def rods_and_cubes(tens: int, ones: int) -> Picture:
    return side_by_side([_rods(tens), _cubes(ones)], APART)


def with_a_ten_to_ring(tens: int, ones: int) -> Picture:
    """Rods and more than ten cubes. The answer rings the first ten of those."""
    blocks, pad = rods_and_cubes(tens, ones), (PITCH - CUBE) / 2
    ring = Rect(tens * PITCH + APART - pad, ROD + pad - 5 * PITCH, 2 * PITCH, 5 * PITCH, art.ANSWER, 1)
    return Picture(blocks.width, ROD + pad, [Place(0, 0, blocks)], answers=[ring])


@remembered
def over_the_mat(tens: int, ones: int) -> Picture:
    """As wide as the mat, with the rods over its tens and the cubes over its ones."""
    rods, cubes = _rods(tens), _cubes(ones)
    rods_left = max(0, (MAT_COLUMN - rods.width) / 2)
    cubes_left = max(rods.width + APART, (3 * MAT_COLUMN - cubes.width) / 2)
    return Picture(2 * MAT_COLUMN, ROD, [Place(rods_left, 0, rods), Place(cubes_left, 0, cubes)], shared=True)


def blocks_figure(tens: int, ones: int, say: Say, height: float = ROD) -> Figure:
    return Figure(rods_and_cubes(tens, ones), say("practice.rods_alt", tens=tens, ones=ones), scale=height / ROD)


def mat(rows: Sequence[Sequence[int]], say: Say) -> Figure:
    """A row to write in for each pair of digits."""
    empty = _empty_mat(plain(say("practice.tens")), plain(say("practice.ones")), len(rows))
    answers = [
        art.answer_label((across + 0.5) * MAT_COLUMN, MAT_HEADING + (down + 0.5) * art.WRITING_HEIGHT, digit)
        for down, digits in enumerate(rows)
        for across, digit in enumerate(digits)
    ]
    picture = Picture(empty.width, empty.height, [Place(0, 0, empty)], answers=answers)
    written = elements.answer_alt(say, *(digit for digits in rows for digit in digits))
    return Figure(picture, say("practice.mat_alt"), answer_alt=written)


def sticks_and_dots(tens: int, ones: int, height: float) -> list[Shape]:
    """Tens and ones as a child draws them, in an answer's ink. The dots stand in fives."""
    top, foot, dots_left = PITCH, height - PITCH, (tens + 1.5) * PITCH
    sticks = [Line(((n * PITCH, top), (n * PITCH, foot)), art.ANSWER) for n in range(1, tens + 1)]
    places, rise = (divmod(dot, 5) for dot in range(ones)), min(PITCH, (foot - top) / 5)
    dots = [Circle(dots_left + across * PITCH, foot - 1 - up * rise, 0.9, solid(Ink.ANSWER)) for across, up in places]
    return [*sticks, *dots]


def _rods(count: int) -> Picture:
    return Picture(count * PITCH, ROD, [Place(n * PITCH, 0, _rod()) for n in range(count)])


def _cubes(count: int) -> Picture:
    """They stand in fives, as on a ten-frame."""
    places = (divmod(cube, 5) for cube in range(count))
    cubes = [Rect(across * PITCH, ROD - CUBE - up * PITCH, CUBE, CUBE, BLOCK) for across, up in places]
    return Picture(max(1, (count - 1) // 5) * PITCH + CUBE, ROD, cubes)


@remembered
def _rod() -> Picture:
    joints = [Line(((0, n * CUBE), (CUBE, n * CUBE)), BLOCK._replace(fill=None)) for n in range(1, 10)]
    return Picture(CUBE, ROD, [Rect(0, 0, CUBE, ROD, BLOCK), *joints], shared=True)


@remembered
def _empty_mat(tens: str, ones: str, rows: int) -> Picture:
    shapes: list[Shape] = []
    for across, heading in enumerate((tens, ones)):
        x = across * MAT_COLUMN
        shapes.append(Rect(x, 0, MAT_COLUMN, MAT_HEADING, Pen(Ink.SOFT, Ink.TINT)))
        shapes.append(Label(x + MAT_COLUMN / 2, MAT_HEADING / 2, heading))
        tops = (MAT_HEADING + down * art.WRITING_HEIGHT for down in range(rows))
        shapes += [Rect(x, top, MAT_COLUMN, art.WRITING_HEIGHT, Pen(Ink.SOFT, Ink.PAPER)) for top in tops]
    return Picture(2 * MAT_COLUMN, MAT_HEADING + rows * art.WRITING_HEIGHT, shapes, shared=True)
