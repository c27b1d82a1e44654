"""Reads the small boards of Digits and Race, and Desk-Jogging's lanes, from a figure's outlines and labels."""

from collections import defaultdict
from math import dist, isclose
from typing import NamedTuple

from tests.drawn.pieces import SHAPE_OF_FORM, left_to_right, number_in
from tests.printed import numbers

IN_LINE = 2  # Things whose middles are within so many points share a row or a column.


class DigitsBoard(NamedTuple):
    numbers: dict  # By row and column, from 0 at the top left.
    held: dict  # Each shape's numbers.
    line_ends: list  # The numbers at the ends of the stroke through a winning line.


class RaceBoard(NamedTuple):
    squares: dict  # The outline of each, by column and row.
    rows: dict  # For "climber", "ghost", "flag", "cross" and each shape, the row in each column.
    claimed: set
    waiting: int  # Climbers above the board.


def digits_board(figure):
    numbers = {place: int(label.text) for place, label in _by_row_and_column(figure.labels).items()}
    held = defaultdict(list)
    for outline in figure.outlines("circle", "rectangle"):
        under = [int(label.text) for label in figure.labels if outline.covers(label)]
        if len(under) == 1:
            held[SHAPE_OF_FORM[outline.form]] = sorted(held[SHAPE_OF_FORM[outline.form]] + under)
    ends = [point for line in figure.outlines("line") for point in line.points]
    struck = [int(each.text) for each in figure.labels if any(dist(end, (each.x, each.y)) < IN_LINE for end in ends)]
    return DigitsBoard(numbers, held, sorted(struck))


def digits_piece(figure):
    """Some loose squares: each one's number or None, by row and column."""
    squares = _by_row_and_column(figure.outlines("rectangle"))
    return {place: number_in(square, figure) for place, square in squares.items()}


def race_board(figure):
    """A square's column is the number under it. Its row is the number on its left, or else is counted."""
    foot = max(label.y for label in figure.labels)
    columns = [label for label in figure.labels if foot - label.y < IN_LINE]
    numbered = [label for label in figure.labels if label.text.isdigit() and label not in columns]
    boxes = figure.outlines("rounded")
    widest = max(box.width for box in boxes)
    wide = [box for box in boxes if box.width > 0.85 * widest]
    counted = _ranks({-box.y for box in wide if box.stroked})

    def column_of(outline):
        (label,) = (label for label in columns if outline.left < label.x < outline.right)
        return int(label.text)

    def row_of(outline):
        if not numbered:
            return counted[-outline.y] + 1
        (label,) = (label for label in numbered if outline.top < label.y < outline.foot)
        return int(label.text)

    squares = {(column_of(box), row_of(box)): box for box in wide if box.stroked}
    rows, waiting = defaultdict(dict), 0
    for outline in figure.outlines():
        who = outline not in wide and _race_piece(outline, widest)
        places = [place for place, square in squares.items() if who and square.surrounds(outline)]
        for column, row in places:
            assert who == "cross" or column not in rows[who], f"a column has one {who}"
            rows[who][column] = row
        waiting += who == "climber" and not places
    return RaceBoard(squares, rows, {column_of(box) for box in wide if not box.stroked}, waiting)


def race_climbs(figure):
    """Of boards with no numbers: each column's climber's row, and its saved shape's or 0, from left to right."""
    squares = [box for box in figure.outlines("rounded") if box.stroked and box.width > 1.3 * box.height]
    rows, columns = _ranks({-box.y for box in squares}), defaultdict(dict)
    for outline in figure.outlines("circle"):
        for square in (each for each in squares if each.surrounds(outline)):
            columns[round(square.x)][_race_piece(outline, square.width)] = rows[-square.y] + 1
    return [(each["climber"], each.get("circle", 0)) for _, each in sorted(columns.items())]


def _race_piece(outline, square_width):
    """A climber is known by its head, and a flag by its pole. Dots over a column show that it goes on upwards."""
    is_even = isclose(outline.width, outline.height, rel_tol=0.2)
    if outline.form == "line":
        is_upright = outline.width < IN_LINE / 10
        return len(outline.points) == 2 and ("flag" if is_upright else is_even and "cross")
    if not is_even or outline.width < 0.15 * square_width:
        return None
    if not outline.filled:
        return "ghost"
    return SHAPE_OF_FORM.get(outline.form) if outline.stroked else "climber"


class JoggingLane(NamedTuple):
    shape: str
    total: list  # Its numbers, as in 9 + 15 = 24.
    to_beat: int | None
    run: float  # The share of the track.
    others: list  # Each one's shape and total.


def jogging_lane(figure):
    track = max(figure.outlines("rectangle"), key=lambda outline: outline.width)
    counters = [
        outline
        for outline in figure.outlines(*SHAPE_OF_FORM)
        if outline.y > track.top and track.height / 2 < outline.width < track.height
    ]
    *_ghost, counter = filter(track.covers, counters)
    words = next(label for label in figure.labels if label.text == "Total")
    _, total, *to_beat = left_to_right(label for label in figure.labels if abs(label.y - words.y) < IN_LINE)
    others = [SHAPE_OF_FORM[each.form] for each in left_to_right(counters) if each.y > track.foot]
    totals = [int(label.text) for label in left_to_right(figure.labels) if label.y > track.foot]
    return JoggingLane(
        SHAPE_OF_FORM[counter.form],
        numbers(total.text),
        int(to_beat[-1].text) if to_beat else None,
        (counter.left - track.left) / (track.width - counter.width),
        list(zip(others, totals, strict=True)),
    )


def jogging_hurdles(figure):
    """From the left: the number to beat, and the sum over each group of dice."""
    ground = min(label.y for label in figure.labels if label.text == "To beat")
    return [int(each.text) for each in left_to_right(figure.labels) if each.y < ground]


def bar_chart(figure):
    """For the number under each bar, the words over it and its share of the tallest bar's height."""
    tallest = max(bar.height for bar in figure.outlines("rectangle"))
    bars = {}
    for bar in figure.outlines("rectangle"):
        over, under = sorted((each for each in figure.labels if bar.left < each.x < bar.right), key=lambda each: each.y)
        bars[int(under.text)] = over.text, bar.height / tallest
    return bars


def _by_row_and_column(things):
    rows, columns = _ranks({thing.y for thing in things}), _ranks({thing.x for thing in things})
    placed = {(rows[thing.y], columns[thing.x]): thing for thing in things}
    assert len(placed) == len(things), "no two things share a square"
    return dict(sorted(placed.items()))


def _ranks(places):
    ranks, rank, last = {}, 0, min(places)
    for place in sorted(places):
        rank += place - last > IN_LINE
        ranks[place], last = rank, place
    return ranks


def stars_board(figure):
    """The rows and columns of a small board with no numbers, and the row and column of each star."""
    walls, floors = _ruled(figure)
    return len(floors) + 1, len(walls) + 1, places_on(figure, [each for each in figure.outlines() if each.filled])


def places_on(figure, shapes):
    walls, floors = _ruled(figure)
    return [(sum(floor < each.y for floor in floors), sum(wall < each.x for wall in walls)) for each in shapes]


def _ruled(figure):
    """How far across its upright lines are, and how far down its level ones. An answer's lines are shorter."""
    (border,), lines = figure.outlines("rectangle"), figure.outlines("line")
    walls = [each.x for each in lines if each.height > border.height - 1]
    return walls, [each.y for each in lines if each.width > border.width - 1]
