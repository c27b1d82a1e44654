"""Problems on keeping the score."""

from kit.engine.steps import Facts
from kit.games.desk_jogging.plays import JoggingPlay, played_low
from kit.games.desk_jogging.practice.rolls import JoggingDeal, Ways, early_start, roll_that, the_rule
from kit.games.desk_jogging.rules import State
from kit.maths.dice import Roll
from kit.maths.groups import last_sum, sums
from kit.page.blocks import Block, Cell, Strip, Table, Text
from kit.pictures.dice import SMALL_DIE, dice_figure
from kit.pictures.groups import rings_figure
from kit.teaching.practice import WHOLE, Plays, Problem, task

ROUNDS = {1: 3, 2: 5, 3: 6}  # In a paper round, by level.
ROWS = 3  # Of a scoresheet to fill in.
IN_GROUPS = 0.85  # The share of turns, of those that could be.
ROW_HEIGHT = 11.0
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


@task(reminders=[the_rule, what_a_miss_does])
def fill_the_scoresheet(deal: JoggingDeal) -> Problem | None:
    lead_up, state = early_start(deal)
    if 0 < deal.rules.rounds <= ROWS:
        lead_up, state = (), deal.rules.start()
    plays, say = _rounds(deal, state, ROWS), deal.say
    mine = _first_players(plays)
    if len(mine) < 2 or len(mine[0].move.groups) < 2 or _mostly_misses(mine):
        return None

    def row(play: JoggingPlay) -> list[Cell]:
        groups = rings_figure(play.move.groups or (play.move.keep,), say, SMALL_DIE, deal.maths.die)
        return [Strip([groups], align="centre"), *map(_to_write, _standing(play).values())]

    def draw() -> list[Block]:
        return [Table([[*map(say, SCORESHEET_COLUMNS)], *map(row, mine)], [*SCORESHEET_COLUMNS.values()], ROW_HEIGHT)]

    facts = {"score": state.scores[0], "to_beat": state.to_beat, "rounds": [*map(_round_facts, mine)]}
    identity = state.scores[0], state.to_beat, tuple(play.move for play in mine)
    return Problem(deal, identity, facts, draw, [*map(_standing, mine)], lead_up, then=plays)


@task(width=WHOLE, reminders=[the_rule])
def paper_round(deal: JoggingDeal) -> Problem | None:
    """The pupil plays the first player's turns, always with the lowest last group, which fixes every number."""
    plays, say = _rounds(deal, deal.rules.start(), ROUNDS[deal.level]), deal.say
    mine = _first_players(plays)
    if _mostly_misses(mine):
        return None

    def row(number: int, play: JoggingPlay) -> list[Cell]:
        dice, totals = Strip([dice_figure(play.roll, say, 8, deal.maths.die)], align="centre"), sums(play.move.groups)
        working = say("practice.rising", ways=[totals]) if totals else say("practice.miss")
        return [str(number), dice, _to_write(working), *map(_to_write, [sum(totals), *_standing(play).values()])]

    def draw() -> list[Block]:
        rows = [row(number, play) for number, play in enumerate(mine, 1)]
        return [Table([[*map(say, PAPER_COLUMNS)], *rows], [*PAPER_COLUMNS.values()], ROW_HEIGHT)]

    facts = {"rounds": [*map(_round_facts, mine)]}
    return Problem(deal, tuple(play.move.keep for play in mine), facts, draw, [*map(_standing, mine)], then=plays)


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


def _to_write(answer: str | int) -> Text:
    return Text("", align="centre", answer=str(answer))


def _standing(play: JoggingPlay) -> dict[str, int]:
    return {"score": play.after.scores[0], "to_beat": play.after.numbers_to_beat[0]}


def _round_facts(play: JoggingPlay) -> Facts:
    return {**_standing(play), "sums": sums(play.move.groups)}
