"""A round of Race on paper: every player has a turn, the rolls are printed, and the instructions leave no choice."""

from collections.abc import Sequence

from kit.games.race.practice import ROLLS_TO_TRY, RaceDeal, played, unusual_rules
from kit.games.race.rules import RacePlay, State
from kit.games.race.small_board import Cell as SquareSize
from kit.games.race.small_board import SmallBoard, lowest_rows
from kit.maths.dice import Roll, throw
from kit.page.blocks import Block, Cell, Say, Strip, Table, Text, beside
from kit.pictures import art, elements
from kit.pictures.dice import dice_figure
from kit.teaching.practice import WHOLE, Problem, task

ROLLS = {1: 4, 2: 6, 3: 6}  # By level.
STOPS_AT_ONCE, STOPS_LATER = 0.2, 0.6  # The chance of a stop after a turn's first roll, and after any other.
ROWS_SHOWN = 5
CELL = SquareSize(7.4, 6.6)  # The largest with which the round fits a side of Letter paper in large print.


@task(width=WHOLE, reminders=[unusual_rules])
def paper_round(deal: RaceDeal) -> Problem | None:
    rules, rng, say = deal.rules, deal.rng, deal.say
    state, plays, stops = rules.start(), list[RacePlay](), list[bool]()
    rolls = max(ROLLS[deal.level], rules.players + 1)
    while len(plays) < rolls and not state.ending:
        tries = (throw(rules.dice, rng) for _ in range(ROLLS_TO_TRY))
        if not (roll := next((each for each in tries if _leaves_no_choice(state, each)), None)):
            return None
        sums = max(state.options(roll), key=max, default=())
        turns_owed = max(1, rules.players - state.turns)
        must_stop = rules.one_roll or rolls - len(plays) <= turns_owed
        stops.append(must_stop or rng.random() < (STOPS_LATER if state.gained else STOPS_AT_ONCE))
        # A bust ends the turn, so its line must say stop too, or the next shape would give it away.
        if not sums and not stops[-1]:
            return None
        plays.append(played(state, roll, sums, stops[-1]))
        state = plays[-1].after
        if max(plays[-1].before.climb(sums).climbers.values(), default=0) > ROWS_SHOWN:
            return None
    if not any(state.saved):
        return None

    def draw() -> list[Block]:
        end = SmallBoard.of(state, rules.columns, lowest_rows(ROWS_SHOWN), CELL)
        figure = end._replace(state=rules.start()).figure(say, answers=end.pieces(), answer_alt=end.described(say))
        return [beside([_table(plays, stops, say)], figure, 85)]

    facts = {
        "plays": [list(play.move.sums) for play in plays],
        "saved": [
            {"shape": say("common.shape", player=player), "places": saved.squares}
            for player, saved in enumerate(state.saved)
        ],
    }
    identity = tuple((tuple(sorted(play.roll)), stop) for play, stop in zip(plays, stops, strict=True))
    saved = [[{"column": column, "row": row} for column, row in rows.squares] for rows in state.saved]
    return Problem(deal, identity, facts, draw, {"plays": facts["plays"], "saved": saved}, then=plays)


def _leaves_no_choice(state: State, roll: Roll) -> bool:
    """Whether just one play, if any, uses the largest column."""
    largest = [max(sums) for sums in state.options(roll)]
    return not largest or largest.count(max(largest)) == 1


def _table(plays: Sequence[RacePlay], stops: Sequence[bool], say: Say) -> Table:
    rows: list[list[Cell]] = [["", say("scoresheet.dice"), say("practice.sums"), say("practice.then")]]
    for play, stop in zip(plays, stops, strict=True):
        who = elements.mark_figure(play.before.player, say)
        dice = dice_figure(play.roll, say, 6.5, play.before.rules.maths.die)
        sums = say("practice.split", sums=play.move.sums) if play.move.sums else say("practice.bust")
        then = say("practice.then_stop" if stop else "practice.then_roll")
        written = Text("", align="centre", answer=sums)
        rows.append([Strip([who], align="centre"), Strip([dice], align="centre"), written, then])
    return Table(rows, [9, 34, 26, 22], art.WRITING_HEIGHT)
