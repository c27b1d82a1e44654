"""The place to play on a homework sheet: a board to mark in pencil, and a spinner for a home with no dice."""

from kit.games.race.equipment.grid import board, largest_square, on_its_ropes
from kit.games.race.equipment.record import short_record
from kit.games.race.rules import Rules
from kit.page.blocks import Block, Columns, Figure, Fitted, Say, Text
from kit.page.shapes import Size
from kit.pictures import elements
from kit.pictures.dice import PIPS, die_picture
from kit.pictures.spinner import spinner
from kit.teaching.equipment import BoardSetup

PENCIL_SQUARE = 7.0  # The smallest.
SPINNER = 38.0
GAP = 5.0
WITH_A_RECORD = 95.0  # The height of the spinner and the shortest table.


def home_record(rules: Rules, say: Say) -> list[Block]:
    wheel = Figure(spinner([die_picture(face, 7) for face in PIPS], SPINNER), say("homework.spinner_alt"))
    how, players = Text(say("homework.spinner")), elements.name_lines(rules.players, say)

    def build(room: Size) -> list[Block]:
        grid = board(rules, BoardSetup(say, room, zoom=1))
        beside = largest_square(grid, Size(room.width - SPINNER - GAP, room.height))
        above = largest_square(grid, Size(room.width, room.height - SPINNER - GAP))
        if max(beside, above) < PENCIL_SQUARE:
            too_tall = Columns([[Text(say("homework.no_board")), how], [wheel]], [0, SPINNER], narrowest=0)
            return [too_tall, short_record(say, least=2)] if room.height > WITH_A_RECORD else [too_tall]
        if beside >= above:
            return [Columns([[on_its_ropes(rules, grid, beside)], [wheel, how]], [0, SPINNER], narrowest=0)]
        return [on_its_ropes(rules, grid, above), Columns([[wheel], [how, *players]], [SPINNER, 0], narrowest=0)]

    return [Text(say("homework.record")), Fitted(build)]
