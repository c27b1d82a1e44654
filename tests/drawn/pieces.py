"""Reads dice, rings, players' shapes and rods from a figure's outlines."""

from math import dist, isclose

SHAPES = ["circle", "square", "triangle", "diamond"]  # In the players' order.
SHAPE_OF_FORM = {"circle": "circle", "rectangle": "square", "triangle": "triangle", "diamond": "diamond"}


def left_to_right(things):
    return sorted(things, key=lambda thing: thing.x)


def number_in(outline, figure):
    """The number that is written in an outline, or None."""
    written = "".join(label.text for label in figure.labels if outline.covers(label))
    return int(written) if written else None


def dice(figure):
    """The faces of all dice, from left to right."""
    return [face for _, face in _dice(figure)]


def rows_of_dice(figure):
    """The faces in each row, from the top down."""
    found = _dice(figure)
    return [[face for die, face in found if round(die.y) == y] for y in sorted({round(die.y) for die, _ in found})]


def groups(figure):
    """The faces in each ring, from left to right."""
    found = _dice(figure)
    rings = left_to_right(figure.outlines("rounded"))
    ringed = [[face for die, face in found if ring.surrounds(die)] for ring in rings]
    return [faces for faces in ringed if faces]


def players(figure):
    """The players' shapes that stand alone, from the top down. A pip is inside something, and a bar is long."""
    outlines = sorted(figure.outlines(), key=lambda outline: outline.y)
    return [
        SHAPE_OF_FORM[outline.form]
        for outline in outlines
        if outline.form in SHAPE_OF_FORM
        and outline.stroked
        and isclose(outline.width, outline.height, rel_tol=0.2)
        and not any(other.covers(outline) and other.width > outline.width for other in outlines)
    ]


def rods_and_cubes(figure):
    blocks = figure.outlines("rectangle")
    lengths = [round(block.height / block.width) for block in blocks]
    assert set(lengths) <= {1, 10}
    for block, length in zip(blocks, lengths, strict=True):
        assert sum(block.covers(line) for line in figure.outlines("line")) == length - 1, "a rod shows its ten cubes"
    return lengths.count(10), lengths.count(1)


def _dice(figure):
    """A die is the smallest rounded square round some pips, or a hexagon or a rounded square round a number."""
    rounded = figure.outlines("rounded")
    pips = [circle for circle in figure.outlines("circle") if circle.filled]
    innermost = [outline for outline in rounded if not any(map(outline.surrounds, rounded))]
    found = [(die, _face(die, on_it)) for die in innermost if (on_it := [*filter(die.surrounds, pips)])]
    cubes = [each for each in innermost if _is_a_numbered_cube(each, figure)]
    numbered = [(die, number_in(die, figure)) for die in (*figure.outlines("hexagon"), *cubes)]
    found += [(die, face) for die, face in numbered if face is not None]
    return sorted(found, key=lambda each: each[0].x)


def _is_a_numbered_cube(outline, figure):
    is_square = isclose(outline.width, outline.height, abs_tol=0.01)
    is_a_ring = any(map(outline.surrounds, figure.outlines("hexagon")))
    written = "".join(label.text for label in figure.labels if outline.covers(label))
    return outline.stroked and is_square and not is_a_ring and written.isdigit()


def _face(die, pips):
    for pip in pips:
        opposite = (2 * die.x - pip.x, 2 * die.y - pip.y)
        for place in (opposite, (pip.x, pip.y)):
            near = [other for other in pips if dist(place, (other.x, other.y)) < pip.width]
            assert len(near) == 1, "pips stand apart, and look the same upside down"
    return len(pips)
