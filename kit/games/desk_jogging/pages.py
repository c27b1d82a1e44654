"""Desk-Jogging's mat, scoresheet, rule-card picture and pieces."""

from math import ceil

from kit.engine.pages import Pieces, Scoresheet
from kit.games.desk_jogging import figures
from kit.games.desk_jogging.mat import mat as board
from kit.games.desk_jogging.rules import DICE, Move, Rules, groupings, sums
from kit.page import art, parts
from kit.page.blocks import Block, Cell, Figure, Fitted, Panel, Say, Strip, Table, Text
from kit.page.shapes import Size

__all__ = ["board", "home_record", "illustration", "pieces", "scoresheet", "supplies"]

SAMPLE_ROLL = (1, 2, 2, 4)
ROUNDS_WITH_NO_LIMIT = 23
LABEL_WIDTH = 30.0
NARROWEST_ROUND = 12.0
HEADING_ROW = 11.5  # With the gap above its table.
TALLEST_ROW = 16.0


def scoresheet(rules: Rules, say: Say) -> Scoresheet:
    groups = groupings(SAMPLE_ROLL, 0)[0]
    after = rules.start().after(SAMPLE_ROLL, Move(SAMPLE_ROLL, groups))
    first = (after.scores[0], after.numbers_to_beat[0])
    how = Text(say("scoresheet.how", sums=sums(groups), score=first[0], to_beat=first[1]))
    tables = Fitted(lambda room: _tables(rules, say, room, first))
    return Scoresheet([*parts.name_lines(rules.players, say), how, tables], for_each_pupil=False)


def home_record(rules: Rules, say: Say) -> list[Block]:
    """As many of the game's rounds as there is room for."""

    def build(room: Size) -> list[Block]:
        across = int((room.width - LABEL_WIDTH) / NARROWEST_ROUND)
        count = max(1, int(room.height / (HEADING_ROW + 2 * rules.players * art.WRITING_HEIGHT)))
        rounds = range(1, (rules.rounds or ROUNDS_WITH_NO_LIMIT) + 1)[: across * count]
        across = ceil(len(rounds) / ceil(len(rounds) / across))
        shares = [rounds[start : start + across] for start in range(0, len(rounds), across)]
        return [_table(rules, say, share, (0, 0), Size(room.width, art.WRITING_HEIGHT), across) for share in shares]

    return [Text(say("homework.record")), Fitted(build)]


def _tables(rules: Rules, say: Say, room: Size, first: tuple[int, int]) -> list[Block]:
    """The rounds run across, and wrap to as many tables as fill the page. Round 0 is the filled-in one."""
    rounds = range((rules.rounds or ROUNDS_WITH_NO_LIMIT) + 1)
    lines = 2 * rules.players
    fewest = ceil((len(rounds) + 1) / max(3, int((room.width - LABEL_WIDTH) / NARROWEST_ROUND)))
    count = max(fewest, min(int(room.height / (HEADING_ROW + lines * 12)), ceil(len(rounds) / 6)))
    height = min(max((room.height / count - HEADING_ROW) / lines, art.WRITING_HEIGHT), TALLEST_ROW)
    # The filled-in round has a word over it, so it takes two places.
    across = ceil((len(rounds) + 1) / count)
    shares = [rounds[max(0, start - 1) : start + across - 1] for start in range(0, len(rounds) + 1, across)]
    return [_table(rules, say, share, first, Size(room.width, height), across) for share in shares]


def _table(rules: Rules, say: Say, rounds: range, first: tuple[int, int], row: Size, across: int) -> Table:
    """A row has room for `across` rounds, so every table's columns are equally wide."""
    rows: list[list[Cell]] = [[say("scoresheet.round"), *(str(n) if n else say("scoresheet.example") for n in rounds)]]
    for player in range(rules.players):
        labels: list[Cell] = [
            Strip([parts.mark_figure(player, say), Text(say("scoresheet.total"), "subheading")], gap=1.5),
            Text(say("scoresheet.to_beat"), align="right"),
        ]
        for label, filled in zip(labels, first, strict=True):
            rows.append([label, *(str(filled) if n == 0 and player == 0 else "" for n in rounds)])
    weights = [LABEL_WIDTH, *((row.width - LABEL_WIDTH) / across * (1 if n else 2) for n in rounds)]
    return Table(rows, weights, row.height, row_headings=1, share=sum(weights) / row.width, band=2)


def illustration(rules: Rules, say: Say) -> list[Block]:
    groups = groupings(SAMPLE_ROLL, 0)[0]
    dice = parts.dice_figure(SAMPLE_ROLL, say, art.SMALL_DIE)
    words = Text(say("example.illustration", points=sum(SAMPLE_ROLL), to_beat=sums(groups)[-1]))
    return [Panel([Strip([dice, Figure(art.arrow(), ""), figures.groups_figure(groups, say), words], gap=4)])]


def supplies(rules: Rules, groups: int) -> dict[str, int]:
    return {"dice": DICE * groups, "counters": 2 * rules.players * groups}


def pieces(rules: Rules, square: float, say: Say) -> list[Pieces]:
    return [
        Pieces(say("pieces.counters"), parts.counters(rules.players, 4, square), say("labels.counters_alt")),
        Pieces(say("pieces.cards"), parts.die_cards(DICE), say("labels.cards_alt")),
    ]
