"""Desk-Jogging's scoresheet. The rounds run across, and wrap to as many tables as fill the page."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil

from kit.engine.simulation import estimate
from kit.games.desk_jogging import GAME
from kit.games.desk_jogging.plays import SAMPLE_ROLL
from kit.games.desk_jogging.rules import Move, Rules, groupings, sums
from kit.page import art, elements
from kit.page.blocks import Block, Cell, Fitted, PageBreak, Say, Strip, Table, Text
from kit.page.shapes import Size
from kit.teaching.equipment import Scoresheet

TWO_LINES = ("total", "to_beat")
WITH_GROUPS = ("groups", *TWO_LINES)
USUAL_ROUNDS = 20  # A limit up to this is printed in full.
FEWEST_ROUNDS = 11
SPARE = 1.25  # The simulation is only a sample.
LABEL_WIDTH = 24.0
NARROWEST_ROUND = 12.0
NARROWEST_GROUPS = 19.5  # Three sums in a child's writing.
NARROWEST_LARGE_GROUPS = 16.0
FEWEST_ACROSS = 6
HEADING_ROW = 11.5  # With the gap above its table.
TALLEST_ROW = 16.0


def rounds_needed(rules: Rules) -> int:
    """Enough for nine games in ten."""
    if 0 < rules.rounds <= USUAL_ROUNDS:
        return rules.rounds
    needed = max(FEWEST_ROUNDS, ceil(estimate(GAME, rules).turns.p90 / rules.players * SPARE))
    return min(needed, rules.rounds or needed)


def scoresheet(rules: Rules, say: Say) -> Scoresheet:
    groups = groupings(SAMPLE_ROLL, 0)[0]
    after = rules.start().after(SAMPLE_ROLL, Move(SAMPLE_ROLL, groups))
    score, to_beat = after.scores[0], after.numbers_to_beat[0]
    example = {"groups": say("scoresheet.sums", sums=sums(groups)), "total": str(score), "to_beat": str(to_beat)}
    how = Text(say("scoresheet.how", sums=sums(groups), score=score, to_beat=to_beat))

    def with_lines(lines: Sequence[str]) -> list[Block]:
        tables = Fitted(lambda room: _tables(rules, say, room, lines, example))
        return [*elements.name_lines(rules.players, say), how, tables]

    return Scoresheet(with_lines(WITH_GROUPS), for_each_pupil=False, as_card=with_lines(TWO_LINES))


def first_rounds(rules: Rules, room: Size) -> list[range]:
    """As many as there is room for, shared among tables."""
    across = max(1, int((room.width - LABEL_WIDTH) / NARROWEST_ROUND))
    most = _tables_in(room.height, len(TWO_LINES) * rules.players)
    rounds = range(1, rounds_needed(rules) + 1)[: across * most]
    across = ceil(len(rounds) / ceil(len(rounds) / across))
    return [rounds[n : n + across] for n in range(0, len(rounds), across)]


def short_tables(rules: Rules, say: Say, shares: Sequence[range], room: Size) -> list[Block]:
    row = Size(room.width, _row_height(room.height / len(shares), len(TWO_LINES) * rules.players))
    return [_table(rules, say, share, TWO_LINES, {}, row, len(shares[0])) for share in shares]


def _tables(rules: Rules, say: Say, room: Size, lines: Sequence[str], example: Mapping[str, str]) -> list[Block]:
    """Round 0 is the filled-in one. It has a word over it, so among narrow rounds it takes two places."""
    rounds, rows = range(rounds_needed(rules) + 1), len(lines) * rules.players
    width = room.width - LABEL_WIDTH
    narrowest = NARROWEST_GROUPS if "groups" in lines else NARROWEST_ROUND
    if width / narrowest < FEWEST_ACROSS:  # In large print, where a place is larger than it measures here.
        narrowest = min(narrowest, NARROWEST_LARGE_GROUPS)
    extra = int(narrowest < NARROWEST_GROUPS)
    places = len(rounds) + extra
    fewest = ceil(places / max(3, int(width / narrowest)))
    to_fill_the_page = min(_tables_in(room.height, rows, TALLEST_ROW), ceil(places / FEWEST_ACROSS))
    across = ceil(places / max(fewest, to_fill_the_page))
    shares = [rounds[max(0, start - extra) : start + across - extra] for start in range(0, places, across)]

    def from_here(shares: Sequence[range], room: Size) -> list[Block]:
        count = min(len(shares), _tables_in(room.height, rows))
        row = Size(room.width, _row_height(room.height / count, rows))
        tables: list[Block] = [
            _table(rules, say, each, lines, example, row, across, 1 + extra) for each in shares[:count]
        ]
        return [*tables, PageBreak(), Fitted(partial(from_here, shares[count:]))] if shares[count:] else tables

    return from_here(shares, room)


def _tables_in(height: float, rows: int, row: float = art.WRITING_HEIGHT) -> int:
    return max(1, int(height / (HEADING_ROW + rows * row)))


def _row_height(table: float, rows: int) -> float:
    return min(max((table - HEADING_ROW) / rows, art.WRITING_HEIGHT), TALLEST_ROW)


def _table(
    rules: Rules,
    say: Say,
    rounds: range,
    lines: Sequence[str],
    example: Mapping[str, str],
    row: Size,
    across: int,
    example_places: int = 1,
) -> Table:
    """A row has room for `across` rounds, so every table's columns are equally wide."""
    rows: list[list[Cell]] = [[say("scoresheet.round"), *(str(n) if n else say("scoresheet.example") for n in rounds)]]
    for player in range(rules.players):
        for line in lines:
            words = say(f"scoresheet.{line}")
            label: Cell = Text(words, align="right")
            if line == "total":
                label = Strip([elements.mark_figure(player, say), Text(words, "subheading")], 1.5, "right")
            rows.append([label, *(example[line] if n == 0 and player == 0 else "" for n in rounds)])
    weights = [LABEL_WIDTH, *((row.width - LABEL_WIDTH) / across * (1 if n else example_places) for n in rounds)]
    return Table(rows, weights, row.height, row_headings=1, share=sum(weights) / row.width, band=len(lines))
