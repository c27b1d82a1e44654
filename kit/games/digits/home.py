"""A place to play on homework: a board for pencils, and a spinner in place of dice."""

from kit.games.digits.board import POINTS_PER_MM, numbered, whole_alt, whole_tile
from kit.games.digits.rules import DICE, Rules
from kit.page.blocks import Blank, Block, Columns, Figure, Fitted, Say, Text
from kit.page.shapes import PUPIL_TYPE, Picture, Size
from kit.pictures import art, elements
from kit.pictures.dice import die_picture
from kit.pictures.spinner import spinner

SPINNER = 38.0
LEAST_SQUARE = 8.0  # For "100".
WIDE_COLUMN = 84.0  # Holds the words too, and the names beside the spinner.
WORDS = 20.0  # Their height, where they go across the page.
GAP = 5.5


def home_record(rules: Rules, say: Say) -> list[Block]:
    words: list[Block] = [Text(say("homework.record")), Text(say("homework.spinner"))]
    wheel, winner = _spinner(rules, say), Blank(say("homework.winner"))
    names = [elements.name_line(player, say) for player in range(rules.players)]
    least = LEAST_SQUARE * len(rules.grid)

    def beside_the_board(column: list[Block], width: float) -> Fitted:
        def build(room: Size) -> list[Block]:
            board = _board(rules, say, max(min(room.width - width - GAP, room.height), least))
            return [Columns([column, [board]], [width, 0], narrowest=0)]

        return Fitted(build)

    def arranged(room: Size) -> list[Block]:
        beside_the_words, under_the_words = room.width - WIDE_COLUMN - GAP, room.height - WORDS
        if beside_the_words < least:
            return [*words, beside_the_board([wheel, *names], SPINNER), winner]
        if under_the_words > beside_the_words:
            return [*words, beside_the_board([wheel, *names, winner], max(SPINNER, room.width - under_the_words - GAP))]
        spinner_and_names = Columns([[wheel], names], [SPINNER, 0], narrowest=0, centred=True)
        return [beside_the_board([*words, spinner_and_names, winner], WIDE_COLUMN)]

    return [Fitted(arranged)]


def _board(rules: Rules, say: Say, width: float) -> Figure:
    square = width / len(rules.grid)
    shapes = numbered(rules, whole_tile(rules), square, max(PUPIL_TYPE, square * POINTS_PER_MM))
    return Figure(Picture(width, width, shapes), whole_alt(rules, say), "centre")


def _spinner(rules: Rules, say: Say) -> Figure:
    _, ones = DICE[rules.dice]
    faces = [die_picture(face, 7) if rules.dice == "six" else art.sign(face, 16, bold=True) for face in ones]
    return Figure(spinner(faces, SPINNER), say("homework.spinner_alt", first=ones[0], last=ones[-1]))
