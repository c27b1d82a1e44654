"""A place to play on homework: a board for pencils, and a spinner in place of dice."""

from dataclasses import replace
from math import pi

from kit.games.digits.board import POINTS_PER_MM, type_for, without_sea
from kit.games.digits.rules import Rules
from kit.maths.dice import SIX_SIDED, TEN_SIDED, Die
from kit.page.blocks import Blank, Block, Columns, Figure, Fitted, Say, Text
from kit.page.shapes import Size, digits_width
from kit.pictures import art, elements, grids
from kit.pictures.dice import die_picture
from kit.pictures.spinner import MANY_FACES_AT, spinner, spinner_for

SPINNER = 38.0
LEAST_SQUARE = 8.0  # Wide enough for "100".
LARGEST_SQUARE = 24.0
SNUGGER = 1.0  # Than a square that must hold a printed counter.
WIDE_COLUMN = 84.0  # A column beside the board that holds the words, the spinner and the names.
WORDS = 20.0  # The height of the words, where they go across the page.
GAP = 5.5


def home_record(rules: Rules, say: Say) -> list[Block]:
    words: list[Block] = [Text(say("homework.record")), Text(say("homework.spinner"))]
    wheel, winner = _spinner(rules, say), Blank(say("homework.winner"))
    across = wheel.picture.width
    names = [elements.name_line(player, say) for player in range(rules.players)]
    name_lines = elements.name_lines(rules.players, say)
    columns, rows = len(rules.board.columns), len(rules.board.rows)
    least = Size(*(max(LEAST_SQUARE, each - SNUGGER) for each in grids.small_square(rules.board)))

    def board(width: float, height: float) -> Figure:
        side = min(width / columns, height / rows, LARGEST_SQUARE)
        size = Size(max(side, least.width), max(side, least.height))
        return replace(
            without_sea(rules, say, size, type_for(rules.board, size, size.height * POINTS_PER_MM)), align="centre"
        )

    def beside_the_board(column: list[Block], width: float) -> Fitted:
        def build(room: Size) -> list[Block]:
            return [Columns([column, [board(room.width - width - GAP, room.height)]], [width, 0], narrowest=0)]

        return Fitted(build)

    def arranged(room: Size) -> list[Block]:
        beside_the_words, under_the_words = room.width - WIDE_COLUMN - GAP, room.height - WORDS
        spinner_and_names = Columns([[wheel], names], [across, 0], narrowest=0, centred=True)
        if room.width - across - GAP < least.width * columns:
            over_the_board = Columns([[wheel], [*words, *name_lines, winner]], [across, 0], narrowest=0)
            return [over_the_board, Fitted(lambda left: [board(left.width, left.height - GAP)])]
        if beside_the_words < LEAST_SQUARE * columns and least.width == LEAST_SQUARE:
            return [*words, beside_the_board([wheel, *names], across), winner]
        is_larger_under = under_the_words > max(beside_the_words, least.height * rows)
        if is_larger_under or beside_the_words < least.width * columns:
            widest = max(under_the_words, least.width * columns)
            return [*words, beside_the_board([wheel, *names, winner], max(across, room.width - widest - GAP))]
        return [beside_the_board([*words, spinner_and_names, winner], WIDE_COLUMN)]

    return [Fitted(arranged)]


def _spinner(rules: Rules, say: Say) -> Figure:
    die = rules.maths.die
    if die not in (SIX_SIDED, TEN_SIDED):
        return Figure(spinner_for(die, spinner_size(die)), spinner_alt(die, say))
    faces = [die_picture(face, 7) if die == SIX_SIDED else art.sign(face, 16, bold=True) for face in die]
    return Figure(spinner(faces, SPINNER), spinner_alt(die, say))


def spinner_size(die: Die) -> float:
    """Many faces need a longer rim."""
    return max(SPINNER, len(die) * (digits_width(str(die[-1])) + 2) / (pi * MANY_FACES_AT))


def spinner_alt(die: Die, say: Say) -> str:
    return say("homework.spinner_alt", first=die[0], last=die[-1])
