"""Digits' board, scoresheet, rule-card picture and pieces."""

from functools import partial

from kit.engine.dice import Roll
from kit.engine.pages import BoardSetup, Pieces, Scoresheet
from kit.games.digits import figures
from kit.games.digits.rules import DICE, Rules
from kit.page import art, parts
from kit.page.blocks import Blank, Block, Figure, Panel, Say, Strip, Text, beside
from kit.page.boards import Grid, Tile
from kit.page.shapes import Ink, Label, Pen, Rect, Shape, solid

SAMPLE_ROLLS: dict[str, Roll] = {"digits": (4, 7), "tens-ones": (40, 7), "six": (4, 6)}
COUNTERS = {3: 30, 4: 40, 5: 50}  # For each player, by the length of a line. Nearly every game needs fewer.


def board(rules: Rules, setup: BoardSetup) -> Grid:
    say, side = setup.say, len(rules.grid)

    def describe(tile: Tile) -> str:
        numbers = figures.Window(tile.rows, tile.columns).numbers(rules)
        return say("board.alt", first=min(numbers), last=max(numbers), gaps=bool(setup.hidden) and not setup.is_key)

    below = [] if setup.hidden else [*parts.name_lines(rules.players, say), *illustration(rules, say)]
    return Grid(side, side, partial(_squares, rules, setup), describe, below=below, numbers=list(rules.cells))


def _squares(rules: Rules, setup: BoardSetup, tile: Tile, square: float) -> list[Shape]:
    size = max(setup.least_type, square * 1.05)
    shapes: list[Shape] = []
    for down, row in enumerate(tile.rows):
        if row % 2 and not setup.hidden:  # Stripes lead the eye along a row of ten.
            shapes.append(Rect(0, down * square, len(tile.columns) * square, square, solid(Ink.TINT)))
        for across, column in enumerate(tile.columns):
            number, x, y = rules.grid[row][column], across * square, down * square
            answer = number in setup.hidden
            if answer and setup.is_key:
                shapes.append(Rect(x, y, square, square, solid(Ink.SHADE)))
            if setup.is_key or not answer:
                shapes.append(Label(x + square / 2, y + square / 2, str(number), size, bold=answer))
    return [*shapes, *figures.ruling(len(tile.columns), len(tile.rows), square, Pen(Ink.SOFT))]


def scoresheet(rules: Rules, say: Say) -> Scoresheet:
    roll = SAMPLE_ROLLS[rules.dice]
    number = rules.start().options(roll)[0]
    headings = [say(f"scoresheet.{column}") for column in ("dice", "tens", "ones", "number")]
    dice = Strip([figures.dice_figure(rules, roll, say)], align="centre")
    table = parts.record_table(headings, [dice, *map(str, (*divmod(number, 10), number))], [4, 2.6, 2.6, 3])
    return Scoresheet([Text(say("scoresheet.how")), table], for_each_pupil=True)


def illustration(rules: Rules, say: Say) -> list[Block]:
    roll = SAMPLE_ROLLS[rules.dice]
    readings = Text(say("example.readings", readings=rules.readings(roll)))
    return [Panel([Strip([figures.dice_figure(rules, roll, say), Figure(art.arrow(), ""), readings])])]


def home_record(rules: Rules, say: Say) -> list[Block]:
    board = figures.position(rules.start(), figures.whole_board(rules), say)
    names = [parts.name_line(player, say) for player in range(rules.players)]
    return [beside([Text(say("homework.record")), *names, Blank(say("homework.winner"))], board, 50)]


def _counters_each(rules: Rules) -> int:
    return min(COUNTERS[rules.length], len(rules.cells) // 2)


def supplies(rules: Rules, groups: int) -> dict[str, int]:
    return {"groups": groups, "dice": 2 * groups, "counters": _counters_each(rules) * groups}


def pieces(rules: Rules, square: float, say: Say) -> list[Pieces]:
    each = _counters_each(rules)
    if rules.dice == "six":
        cards = parts.die_cards(2)
    else:
        tens = rules.dice == "tens-ones"
        faces = [
            f"{face:02}" if tens and n == 0 else str(face) for n, die in enumerate(DICE[rules.dice]) for face in die
        ]
        cards = [parts.digit_card(face) for face in faces]
    return [
        Pieces(say("pieces.counters"), parts.counters(rules.players, each, square), say("labels.counters_alt")),
        Pieces(say("pieces.cards"), cards, say("labels.cards_alt")),
    ]
