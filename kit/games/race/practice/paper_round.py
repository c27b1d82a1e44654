"""A round of Race on paper: every player has a turn, the rolls are printed, and the instructions leave no choice."""

from collections.abc import Sequence

from kit.games.race.figures import for_fractions, label_width, legible
from kit.games.race.practice import RaceDeal, played, some_rolls, unusual_rules, what_counts
from kit.games.race.rolls import has_a_choice
from kit.games.race.rules import RacePlay, Rules, State, Sums
from kit.games.race.small_board import Cell as SquareSize
from kit.games.race.small_board import SmallBoard, lowest_rows
from kit.maths.dice import Roll
from kit.maths.numbers import Number
from kit.page.blocks import Block, Cell, Say, Strip, Table, Text, beside
from kit.pictures import art, elements
from kit.pictures.dice import dice_figure
from kit.tasks.halves import how_dice_are_used
from kit.teaching.practice import WHOLE, Problem, task

ROLLS = {1: 4, 2: 6, 3: 6}  # By level.
STOPS_AT_ONCE, STOPS_LATER = 0.2, 0.6  # The chance of a stop after a turn's first roll, and after any other.
ROWS_SHOWN = 5
GIVE = 6.0  # How much narrower than its columns' widths the table may be.
DIE = 6.5
WIDEST = 92.0  # A wider board loses some of the columns that nobody climbs.
CELL = SquareSize(7.4, 6.6)  # The largest with which the round fits a side of Letter paper in large print.
NARROW_CELL = CELL._replace(width=6.5)


@task(width=WHOLE, reminders=[unusual_rules, how_dice_are_used, what_counts])
def paper_round(deal: RaceDeal) -> Problem | None:
    rules, rng, say = deal.rules, deal.rng, deal.say
    state, plays, stops = rules.start(), list[RacePlay](), list[bool]()
    rolls = max(ROLLS[deal.level], rules.players + 1)
    may_tie, used = has_a_choice(deal.maths), set[Number]()
    cell = (CELL if len(rules.columns) * CELL.width <= WIDEST else NARROW_CELL).widened_for(deal.maths)
    fitting = int(WIDEST / cell.width)
    while len(plays) < rolls and not state.ending:
        clear = (each for each in some_rolls(deal) if may_tie or _leaves_no_choice(state, each))
        if not (roll := next((each for each in clear if len({*used, *_to_play(state, each)}) <= fitting), None)):
            return None
        sums = _to_play(state, roll)
        used.update(sums)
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
    columns = sorted(rules.columns, key=lambda column: column not in used)[:fitting]

    def draw() -> list[Block]:
        end = SmallBoard.of(state, columns, lowest_rows(ROWS_SHOWN), cell)
        figure = end._replace(state=rules.start()).figure(say, answers=end.pieces(), answer_alt=end.described(say))
        table = _table(rules, plays, stops, say)
        return [beside([table], figure, sum(table.weights) - GIVE)]

    facts = {
        "has_a_choice": may_tie or len(rules.dice) > 2 or rules.need == "one",
        "may_tie": may_tie,
        "plays": [list(play.move.sums) for play in plays],
        "saved": [
            {"shape": say("common.shape", player=player), "places": saved.squares}
            for player, saved in enumerate(state.saved)
        ],
    }
    identity = tuple((tuple(sorted(play.roll)), stop) for play, stop in zip(plays, stops, strict=True))
    saved = [[{"column": column, "row": row} for column, row in rows.squares] for rows in state.saved]
    return Problem(deal, identity, facts, draw, {"plays": facts["plays"], "saved": saved}, then=plays)


def _to_play(state: State, roll: Roll) -> Sums:
    """The play with the largest column, and then with the largest other."""
    return max(state.options(roll), key=lambda sums: sums[::-1], default=())


def _leaves_no_choice(state: State, roll: Roll) -> bool:
    """Whether just one play, if any, uses the largest column."""
    largest = [max(sums) for sums in state.options(roll)]
    return not largest or largest.count(max(largest)) == 1


def _table(rules: Rules, plays: Sequence[RacePlay], stops: Sequence[bool], say: Say) -> Table:
    rows: list[list[Cell]] = [["", say("scoresheet.dice"), say("practice.sums"), say("practice.then")]]
    for play, stop in zip(plays, stops, strict=True):
        who = elements.mark_figure(play.before.player, say)
        dice = dice_figure(play.roll, say, legible(rules.maths, DIE), rules.maths.die)
        sums = say("practice.split", sums=play.move.sums) if play.move.sums else say("practice.bust")
        then = say("practice.then_stop" if stop else "practice.then_roll")
        written = Text("", align="centre", answer=sums)
        rows.append([Strip([who], align="centre"), Strip([dice], align="centre"), written, then])
    for_dice = max(34, 1.18 * dice.picture.width)
    for_sums = max(26, 2 * label_width(rules.maths) + 16)
    return Table(rows, [9, for_dice, for_sums, 22], art.WRITING_HEIGHT + for_fractions(rules.maths) / 2)
