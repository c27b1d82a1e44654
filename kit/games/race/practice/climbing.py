"""The problem of playing a split on the board."""

from kit.games.race.practice.drawing import sum_figure
from kit.games.race.practice.excerpts import MOST_COLUMNS, ROWS_SHOWN, cut_down, position
from kit.games.race.practice.working import additions, played, shuffled, worked
from kit.games.race.rules import COLUMNS, DICE, pairings, placed, splits
from kit.games.race.types import RaceDeal
from kit.maths.dice import throw
from kit.page.blocks import Block, Columns, Strip, Text
from kit.page.shapes import Line
from kit.pictures import art
from kit.remembering import remembered
from kit.teaching.practice import Problem

DIE = 7.0
CROSS = 1.7  # Half its width.


def move_the_markers(deal: RaceDeal) -> Problem | None:
    (lead_up, state), rng, say = position(deal), deal.rng, deal.say
    roll = throw(DICE, rng)
    whole_splits = state.playable(splits(roll))
    if not whole_splits:
        return None
    sums = rng.choice(whole_splits)
    # A piece to climb from, wherever the columns are tall enough to hold one.
    starts_bare = not any(map(state.row, sums)) and max(state.rules.tops) > 1
    if starts_bare or not state.claimed.isdisjoint(sums):
        return None
    climbed = state.climb(sums).climbers
    moved = [(column, climbed[column]) for column in sorted(set(sums))]
    if any(row > ROWS_SHOWN for _, row in moved):
        return None
    # Other columns stand beside these, so that the board does not give the sums away.
    spare = [each for each in COLUMNS if each not in state.claimed and state.row(each) <= ROWS_SHOWN]
    columns = list(dict.fromkeys([*sums, *placed(state.climbers), *rng.sample(spare, len(spare))]))
    if not (excerpt := cut_down(state, columns[:MOST_COLUMNS])):
        return None
    split = pairings(roll)[splits(roll).index(sums)]
    first, second = (shuffled(deal, pair) for pair in rng.sample(split, 2))

    def draw() -> list[Block]:
        crosses = [line for place in moved for line in _cross(*excerpt.view.middle(*place))]
        board = excerpt.board(say, crosses, say("practice.squares_alt", places=moved))
        working = [sum_figure(pair, say, DIE) for pair in (first, second)]
        legend = excerpt.legend(say) or [Text("")]
        return [Strip(legend, gap=1.5), Columns([working, [board]], [0, excerpt.view.size.width], 0, centred=True)]

    facts = {"workings": [worked(deal, (first, second))["working"]], "moved": moved}
    value = [{"column": column, "row": row} for column, row in moved]
    play = played(state, roll, sums)
    return Problem((excerpt.identity, split), facts, draw, value, lead_up, then=[play], uses=additions(*split))


@remembered
def _cross(x: float, y: float) -> tuple[Line, ...]:
    return tuple(Line(((x - CROSS, y - lean), (x + CROSS, y + lean)), art.ANSWER) for lean in (CROSS, -CROSS))
