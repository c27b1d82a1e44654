"""Problems on keeping the score."""

from collections.abc import Mapping

from kit.engine.steps import Facts
from kit.games.desk_jogging.plays import JoggingPlay, played_low
from kit.games.desk_jogging.practice.rolls import JoggingDeal, Ways, early_start, roll_that, the_rule, what_a_turn_does
from kit.games.desk_jogging.rules import State
from kit.maths.dice import Roll
from kit.maths.groups import DICE, last_sum, sums
from kit.maths.numbers import Number
from kit.maths.worth import Worth
from kit.page.blocks import Block, Cell, Strip, Table, Text
from kit.pictures.dice import SMALL_DIE
from kit.pictures.groups import ringed, rings_figure
from kit.pictures.worth import room_for_sums, room_for_totals, valued_figure
from kit.tasks.groups import rising
from kit.teaching.practice import WHOLE, Plays, Problem, task

ROUNDS = {1: 3, 2: 5, 3: 6}  # In a paper round, by level.
MOST_TALL_ROUNDS = {3: 4, 4: 3}  # By players, whose lanes share homework's page with dice over their worths.
ROWS = 3  # Of a scoresheet to fill in.
IN_GROUPS = 0.85  # The share of turns, of those that could be.
ROW_HEIGHT = 11.0
ROUND_A_CELL = 4.0
PAPER_COLUMNS = {
    "scoresheet.round": 18,
    "practice.dice": 36,
    "practice.group_sums": 25,
    "practice.points": 19,
    "scoresheet.total": 14,
    "scoresheet.to_beat": 17,
}
SCORESHEET_COLUMNS = {"practice.groups": 42, "scoresheet.total": 16, "scoresheet.to_beat": 21}


def what_a_miss_does(deal: JoggingDeal) -> list[Text]:
    return [Text(deal.words("on_a_miss"))]


def _widened(columns: Mapping[str, float], worth: Worth) -> Mapping[str, float]:
    """The columns, with room for any wider dice and longer numbers."""
    if worth.is_usual:
        return columns
    one_sum = room_for_sums(worth, 12).width + ROUND_A_CELL
    dice = ringed((max(worth.die),) * DICE, SMALL_DIE, worth).width + ROUND_A_CELL
    needed = {
        "practice.groups": dice,
        "practice.dice": 1.2 * dice,  # So that large print leaves them on one line.
        "practice.group_sums": 2.5 * one_sum,
        "practice.points": one_sum,
        "scoresheet.total": room_for_totals(worth, 12).width + ROUND_A_CELL,
        "scoresheet.to_beat": one_sum,
    }
    return {name: max(width, needed.get(name, 0)) for name, width in columns.items()}


def _widest_scoresheet(deal: JoggingDeal) -> float:
    worth = deal.rules.worth
    return 0 if worth.is_usual else sum(_widened(SCORESHEET_COLUMNS, worth).values())


@task(widest=_widest_scoresheet, reminders=[the_rule, what_a_turn_does, what_a_miss_does])
def fill_the_scoresheet(deal: JoggingDeal) -> Problem | None:
    lead_up, state = early_start(deal)
    if 0 < deal.rules.rounds <= ROWS:
        lead_up, state = (), deal.rules.start()
    plays, say, worth = _rounds(deal, state, ROWS), deal.say, deal.rules.worth
    mine = _first_players(plays)
    if len(mine) < 2 or len(mine[0].move.groups) < 2 or _mostly_misses(mine):
        return None

    def row(play: JoggingPlay) -> list[Cell]:
        groups = play.move.groups or (play.move.keep,)
        parts = [groups] if worth.is_plain else [(group,) for group in groups]  # Wider ones may take two lines.
        dice = Strip([rings_figure(each, say, SMALL_DIE, worth) for each in parts], gap=1, align="centre")
        return [dice, *_to_fill_in(deal, play.after.scores[0], play.after.numbers_to_beat[0])]

    def draw() -> list[Block]:
        columns = _widened(SCORESHEET_COLUMNS, worth)
        return [Table([[*map(say, columns)], *map(row, mine)], [*columns.values()], ROW_HEIGHT)]

    facts = {**_standing(state), "rounds": [*map(_round_facts, mine)]}
    identity = state.scores[0], state.to_beat, tuple(play.move for play in mine)
    return Problem(deal, identity, facts, draw, [_standing(play.after) for play in mine], lead_up, then=plays)


@task(width=WHOLE, reminders=[the_rule])
def paper_round(deal: JoggingDeal) -> Problem | None:
    """The pupil plays the first player's turns, always with the lowest last group, which fixes every number."""
    rounds = ROUNDS[deal.level]
    if not deal.rules.worth.is_plain:
        rounds = min(rounds, MOST_TALL_ROUNDS.get(deal.rules.players, rounds))
    plays, say = _rounds(deal, deal.rules.start(), rounds), deal.say
    mine, worth = _first_players(plays), deal.rules.worth
    if _mostly_misses(mine):
        return None

    def row(number: int, play: JoggingPlay) -> list[Cell]:
        # Wider dice may take two lines.
        size, parts = (8, [play.roll]) if worth.is_usual else (SMALL_DIE, [play.roll[:2], play.roll[2:]])
        dice = Strip([valued_figure(each, say, worth, size) for each in parts], gap=1.6, align="centre")
        totals = sums(play.move.groups)
        working = rising(deal, [totals]) if totals else say("practice.miss")
        numbers = _to_fill_in(deal, sum(totals), play.after.scores[0], play.after.numbers_to_beat[0])
        return [str(number), dice, _to_write(working), *numbers]

    def draw() -> list[Block]:
        rows = [row(number, play) for number, play in enumerate(mine, 1)]
        columns = _widened(PAPER_COLUMNS, worth)
        return [Table([[*map(say, columns)], *rows], [*columns.values()], ROW_HEIGHT)]

    identity, facts = tuple(play.move.keep for play in mine), {"rounds": [*map(_round_facts, mine)]}
    return Problem(deal, identity, facts, draw, [_standing(play.after) for play in mine], then=plays)


def _rounds(deal: JoggingDeal, state: State, rounds: int) -> Plays:
    """Every player keeps the dice as they fall, until the first has had so many turns or the game ends."""
    last, plays = state.turns + (rounds - 1) * deal.rules.players, []
    while state.turns <= last and not state.ending and (roll := _next_roll(deal, state)):
        plays.append(played_low(state, roll))
        state = plays[-1].after
    return plays


def _first_players(plays: Plays) -> Plays:
    return [play for play in plays if play.before.player == 0]


def _next_roll(deal: JoggingDeal, state: State) -> Roll | None:
    """Usually a roll that is best played in groups. By chance alone, most turns after the first would be one group."""
    in_groups = roll_that(_is_best_in_groups, deal, state) if deal.rng.random() < IN_GROUPS else None
    return in_groups or roll_that(_has_one_answer, deal, state)


def _is_best_in_groups(ways: Ways) -> bool:
    return len(ways) > 1 and _has_one_answer(ways)


def _has_one_answer(ways: Ways) -> bool:
    """Whether all the ways with the lowest last group have the same sums, so that a key needs to give only one."""
    return all(sums(groups) == sums(ways[0]) for groups in ways[1:] if last_sum(groups) == last_sum(ways[0]))


def _mostly_misses(plays: Plays) -> bool:
    return 2 * sum(not play.move.groups for play in plays) > len(plays)


def _to_write(answer: str) -> Text:
    return Text("", align="centre", answer=answer)


def _to_fill_in(deal: JoggingDeal, *pips: int) -> list[Text]:
    return [_to_write(deal.say.signs.put_in(deal.rules.worth.written(each))) for each in pips]


def _standing(state: State) -> dict[str, Number]:
    """The first player's."""
    worth = state.rules.worth
    return {"score": worth.of(state.scores[0]), "to_beat": worth.of(state.numbers_to_beat[0])}


def _round_facts(play: JoggingPlay) -> Facts:
    return {**_standing(play.after), "sums": play.after.rules.worth.of_each(sums(play.move.groups))}
