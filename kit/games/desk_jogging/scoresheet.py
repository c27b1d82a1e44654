"""Desk-Jogging's scoresheet. The rounds run across, and wrap to as many stretches of track as fill the page."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from kit.engine.simulation import estimate
from kit.games.desk_jogging import GAME, score_lanes
from kit.games.desk_jogging.mat.parts import in_rows
from kit.games.desk_jogging.plays import sample_turn
from kit.games.desk_jogging.rules import Rules
from kit.games.desk_jogging.score_lanes import (
    LEAST_GAP,
    MARGIN,
    START,
    TWO_LINES,
    WIDEST_BOX,
    WITH_GROUPS,
    Stretch,
    room_for_rounds,
)
from kit.maths.groups import sums
from kit.page.blocks import Block, Columns, Figure, Fitted, PageBreak, Say, Strip, Text
from kit.page.markup import plain
from kit.page.shapes import Size
from kit.pictures import art, elements, track
from kit.pictures.dice import SMALL_DIE
from kit.pictures.groups import rings_figure
from kit.pictures.spinner import spinner_for
from kit.pictures.worth import room_for_sums
from kit.teaching.equipment import Scoresheet

USUAL_ROUNDS = 20  # A limit up to this is printed in full.
FEWEST_ROUNDS = 11
SPARE = 1.25  # The simulation is only a sample.
NARROWEST_ROUND = 12.0
NARROWEST_GROUPS = 19.5  # Three sums in a child's writing.
NARROWEST_LARGE_GROUPS = 16.0
BETWEEN_SUMS = 1.5
LOWEST_FOR_FRACTIONS = 12.0
FEWEST_ACROSS = 6
BETWEEN_STRETCHES = 3.0
WIDEST_GAP = 2.5  # Between lanes.
TALLEST_BOX = 15.0
SPINNER = 46.0
BESIDE_THE_SPINNER = 5.0
NARROWEST_RECORD = 60.0


def rounds_needed(rules: Rules) -> int:
    """How many rounds to print: the limit, or enough for nine games in ten. Longer numbers need any room to spare."""
    if 0 < rules.rounds <= (USUAL_ROUNDS if rules.worth.is_plain else FEWEST_ROUNDS):
        return rules.rounds
    needed = max(FEWEST_ROUNDS, ceil(estimate(GAME, rules).turns.p90 / rules.players * SPARE))
    return min(needed, rules.rounds or needed)


def scoresheet(rules: Rules, say: Say) -> Scoresheet:
    _, _, (_, groups), after = sample_turn(rules)
    worth, score, to_beat = rules.worth, after.scores[0], after.numbers_to_beat[0]
    facts = {"sums": worth.of_each(sums(groups)), "score": worth.of(score), "to_beat": worth.of(to_beat)}
    opening = [*elements.name_lines(rules.players, say), Text(say("scoresheet.how", **facts))]
    written = plain(say("scoresheet.sums", sums=facts["sums"]))
    if not worth.is_plain:  # Commas would be lost among decimals and mixed numbers.
        written = " < ".join(map(worth.written, sums(groups)))
    worked = score_lanes.worked(written, worth.written(score), worth.written(to_beat), _box(rules))
    example = Strip(
        [
            Text(say("scoresheet.example"), "subheading"),
            rings_figure(groups, say, SMALL_DIE, worth),
            Figure(art.arrow(), ""),
            Figure(worked, say("scoresheet.worked_alt", **facts)),
        ]
    )
    whole, card = (Fitted(partial(_every_round, rules, say, lines)) for lines in (WITH_GROUPS, TWO_LINES))
    return Scoresheet([*opening, example, whole], for_each_pupil=False, as_card=[*opening, card])


def home_record(rules: Rules, say: Say) -> list[Block]:
    """A spinner for a home with no dice, beside as many of the game's rounds as there is room for."""
    die, every = rules.maths.die, range(START, rounds_needed(rules) + 1)
    wheel = Figure(spinner_for(die, SPINNER), say("homework.spinner_alt"))

    def build(room: Size) -> list[Block]:
        beside = Size(room.width - SPINNER - BESIDE_THE_SPINNER, room.height)
        across = _most_across(rules, room_for_rounds(beside.width), TWO_LINES)
        rounds = every[: across * _stretches_in(room.height, rules, TWO_LINES)]
        shares = _shared_out(rounds, ceil(len(rounds) / across))
        more = [Text(say("homework.more_rounds"))] if rounds != every else []
        lanes = _stretches(rules, say, TWO_LINES, shares, len(shares[0]), beside)
        return [Columns([[wheel, *more], lanes], [SPINNER, 0], NARROWEST_RECORD)]

    return [Text(f"{say('homework.record')} {say('homework.spinner')}"), Fitted(build)]


def _stretches(
    rules: Rules, say: Say, lines: Sequence[str], shares: Sequence[range], across: int, room: Size
) -> list[Block]:
    """Stretches of track that fill the room. Each is spaced for `across` rounds, so that their boxes line up."""
    smallest = _box(rules)
    least = score_lanes.least_height(rules.players, lines, smallest.height) + BETWEEN_STRETCHES
    spare = max(0, room.height / len(shares) - least) / rules.players  # For each lane.
    wider_gap = min(spare / 2, WIDEST_GAP - LEAST_GAP)
    box = min(smallest.height + (spare - wider_gap) / len(lines), TALLEST_BOX)
    place, gap = Size(room_for_rounds(room.width) / across, box), LEAST_GAP + wider_gap
    stretches = (Stretch(rounds, lines, place, gap, max(smallest.width, WIDEST_BOX)) for rounds in shares)
    return [score_lanes.drawn(each, rules.players, say) for each in stretches]


def _every_round(rules: Rules, say: Say, lines: Sequence[str], room: Size) -> list[Block]:
    """All the rounds, on as many pages as they take."""
    rounds = range(START, rounds_needed(rules) + 1)
    fewest = ceil(len(rounds) / _most_across(rules, room_for_rounds(room.width), lines))
    to_fill_the_page = min(_stretches_in(room.height, rules, lines, TALLEST_BOX), ceil(len(rounds) / FEWEST_ACROSS))
    if not rules.worth.is_plain:  # Rounds that need another page may as well fill it, with more room each.
        on_a_page = _stretches_in(room.height, rules, lines)
        fewest = on_a_page * ceil(fewest / on_a_page) if fewest > on_a_page else fewest
    every = _shared_out(rounds, max(fewest, to_fill_the_page))

    def from_here(shares: Sequence[range], room: Size) -> list[Block]:
        count = _stretches_in(room.height, rules, lines)
        page = _stretches(rules, say, lines, shares[:count], len(every[0]), room)
        return [*page, PageBreak(), Fitted(partial(from_here, shares[count:]))] if shares[count:] else page

    return from_here(every, room)


def _box(rules: Rules) -> Size:
    """The least room to write a total in."""
    box = track.total_box(None, rules.worth)
    lowest = LOWEST_FOR_FRACTIONS if rules.players < 4 else art.WRITING_HEIGHT  # Four lanes have none to spare.
    return Size(box.width, min(box.height, lowest))


def _most_across(rules: Rules, width: float, lines: Sequence[str]) -> int:
    narrowest = NARROWEST_GROUPS if "groups" in lines else NARROWEST_ROUND
    if width / narrowest < FEWEST_ACROSS:  # In large print, where a place is larger than it measures here.
        narrowest = min(narrowest, NARROWEST_LARGE_GROUPS)
    if not rules.worth.is_plain:
        two_sums = 2 * (room_for_sums(rules.worth, 12).width + BETWEEN_SUMS)
        narrowest = max(narrowest, _box(rules).width + 2 * MARGIN, two_sums if "groups" in lines else 0)
    return max(3 if rules.worth.is_plain else 2, int(width / narrowest))


def _shared_out(rounds: range, count: int) -> list[range]:
    return in_rows(rounds, ceil(len(rounds) / count))


def _stretches_in(height: float, rules: Rules, lines: Sequence[str], box: float = 0) -> int:
    each = score_lanes.least_height(rules.players, lines, box or _box(rules).height) + BETWEEN_STRETCHES
    return max(1, int(height / each))
