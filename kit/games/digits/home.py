"""A place to play on homework: a board for pencils, and a spinner in place of dice."""

from dataclasses import replace

from kit.games.digits.board import POINTS_PER_MM, without_sea
from kit.games.digits.rules import Rules
from kit.maths.dice import SIX_SIDED
from kit.page.blocks import Blank, Block, Columns, Figure, Fitted, Say, Text
from kit.page.shapes import Size
from kit.pictures import art, elements
from kit.pictures.dice import die_picture
from kit.pictures.spinner import spinner

SPINNER = 38.0
LEAST_SQUARE = 8.0  # Wide enough for "100".
WIDE_COLUMN = 84.0  # A column beside the board that holds the words, the spinner and the names.
WORDS = 20.0  # The height of the words, where they go across the page.
GAP = 5.5


def home_record(rules: Rules, say: Say) -> list[Block]:
    words: list[Block] = [Text(say("homework.record")), Text(say("homework.spinner"))]
    wheel, winner = _spinner(rules, say), Blank(say("homework.winner"))
    names = [elements.name_line(player, say) for player in range(rules.players)]
    columns, rows = len(rules.board.columns), len(rules.board.rows)

    def beside_the_board(column: list[Block], width: float) -> Fitted:
        def build(room: Size) -> list[Block]:
            side = max(min((room.width - width - GAP) / columns, room.height / rows), LEAST_SQUARE)
            board = replace(without_sea(rules, say, Size(side, side), side * POINTS_PER_MM), align="centre")
            return [Columns([column, [board]], [width, 0], narrowest=0)]

        return Fitted(build)

    def arranged(room: Size) -> list[Block]:
        beside_the_words, under_the_words = room.width - WIDE_COLUMN - GAP, room.height - WORDS
        if beside_the_words < LEAST_SQUARE * columns:
            return [*words, beside_the_board([wheel, *names], SPINNER), winner]
        if under_the_words > beside_the_words:
            return [*words, beside_the_board([wheel, *names, winner], max(SPINNER, room.width - under_the_words - GAP))]
        spinner_and_names = Columns([[wheel], names], [SPINNER, 0], narrowest=0, centred=True)
        return [beside_the_board([*words, spinner_and_names, winner], WIDE_COLUMN)]

    return [Fitted(arranged)]


def _spinner(rules: Rules, say: Say) -> Figure:
    die = rules.maths.die
    faces = [die_picture(face, 7) if die == SIX_SIDED else art.sign(face, 16, bold=True) for face in die]
    return Figure(spinner(faces, SPINNER), say("homework.spinner_alt", first=die[0], last=die[-1]))
