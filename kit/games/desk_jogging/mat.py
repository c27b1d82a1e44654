"""Desk-Jogging's mat: a place for kept dice, four rising groups, the number-to-beat ladder and the score track."""

from collections.abc import Sequence
from math import ceil, floor

from kit.engine.pages import BoardSetup
from kit.errors import BadInput
from kit.games.desk_jogging.rules import DICE, HIGHEST_SUM, Rules
from kit.page import art
from kit.page.blocks import Block, Columns, Figure, Text, Together
from kit.page.boards import Mat
from kit.page.shapes import Ink, Label, Pen, Picture, Rect, Shape, row, solid

ROW = 10  # Squares to a row of the track, as on a 100-board.
LADDER = range(HIGHEST_SUM + 1)
DIE_PLACE = 18.0
STEP_UP = 4.0
GROUP_HEIGHT = 20.0
CAPTIONS = 30.0  # Three headings, at 12 pt.
BESIDE = 5.5  # Between the ladder and the rest, at 12 pt.
SMALLEST_SQUARE = 12.5
LARGEST_FLOWING_SQUARE = 17.0


def mat(rules: Rules, setup: BoardSetup) -> Mat:
    """On one sheet with an upright ladder if that leaves squares large enough, and else flowing down the pages."""
    width, height = setup.room
    spare = height - CAPTIONS * setup.zoom - DIE_PLACE - GROUP_HEIGHT - (DICE - 1) * STEP_UP
    rows = ceil(rules.target / ROW)
    largest = min((width - BESIDE * setup.zoom) / (ROW + 2), spare / rows, (height - 16) / ceil(len(LADDER) / 2))
    square = setup.square or floor(largest * 10) / 10
    if setup.zoom == 1 and SMALLEST_SQUARE <= square <= largest:
        main = [*_dice_places(setup, ROW * square), *_track(rules, setup, square, ROW)]
        ladder: list[Block] = [_caption(setup, "to_beat"), _ladder(setup, square, 2, upwards=True)]
        return Mat([Columns([main, ladder], [ROW * square, 0], narrowest=0)], square)
    square = setup.square or min(floor(width / ROW), LARGEST_FLOWING_SQUARE)
    if square > (most := min(width, height * 0.8)):
        raise BadInput(
            f"A square of {square:g} mm does not fit this page. Choose {most:.0f} mm or less, or larger paper."
        )
    across = next(n for n in (ROW, 5, 4, 3, 2, 1) if n * square <= width)
    ladder = [_caption(setup, "to_beat"), _ladder(setup, square, across, upwards=False)]
    return Mat([*_dice_places(setup, width), *ladder, *_track(rules, setup, square, across)], square)


def _caption(setup: BoardSetup, name: str) -> Text:
    return Text(setup.say(f"board.{name}"), "subheading")


def _dice_places(setup: BoardSetup, width: float) -> list[Block]:
    place = Picture(DIE_PLACE, DIE_PLACE, [Rect(0, 0, DIE_PLACE, DIE_PLACE, art.CUT, 3)])
    gap = 3 + 3 * setup.zoom
    box = (width - (DICE - 1) * gap) / DICE
    height = GROUP_HEIGHT + (DICE - 1) * STEP_UP
    shapes: list[Shape] = []
    for n in range(DICE):
        tall = GROUP_HEIGHT + n * STEP_UP
        shapes.append(Rect(n * (box + gap), height - tall, box, tall, Pen(Ink.ACCENT, width=0.5), 3))
        if n:
            shapes.append(
                Label(n * (box + gap) - gap / 2, height - GROUP_HEIGHT / 2, "<", setup.least_type * 1.3, True)
            )
    return [
        _caption(setup, "kept"),
        Figure(row([place] * DICE, gap=4), setup.say("board.kept_alt"), exact=True),
        _caption(setup, "groups"),
        Figure(Picture(width, height, shapes), setup.say("board.groups_alt"), exact=True),
    ]


def _ladder(setup: BoardSetup, square: float, across: int, upwards: bool) -> Together:
    rungs = [_squares(setup, LADDER[n : n + across], square, None) for n in range(0, len(LADDER), across)]
    return Together(rungs[::-1] if upwards else rungs, gap=0, loose=len(rungs) * square > setup.room.height / 2)


def _track(rules: Rules, setup: BoardSetup, square: float, across: int) -> list[Block]:
    scores = range(1, rules.target + 1)
    rows = [_squares(setup, scores[n : n + across], square, rules.target) for n in range(0, len(scores), across)]
    return [_caption(setup, "score"), Together(rows, gap=0, loose=True)]


def _squares(setup: BoardSetup, numbers: Sequence[int], square: float, goal: int | None) -> Figure:
    size = max(setup.least_type, square * 0.85)
    shapes: list[Shape] = []
    for n, number in enumerate(numbers):
        tinted = number % ROW == 0 if goal else True
        shapes.append(Rect(n * square, 0, square, square, Pen(Ink.SOFT, Ink.TINT if tinted else None)))
        shapes.append(Label((n + 0.5) * square, square / 2, str(number), size, bold=number == goal))
    if numbers[-1] == goal:
        x, flag = (len(numbers) - 1) * square, square * 0.2
        shapes.append(Rect(x, 0, square, square, Pen(Ink.ACCENT, width=0.9)))
        shapes.append(art.star(flag, solid(Ink.ACCENT)).centred(x + square / 2, flag * 0.8))
    alt = setup.say("board.squares_alt", first=numbers[0], last=numbers[-1])
    return Figure(Picture(len(numbers) * square, square, shapes), alt, exact=True)
