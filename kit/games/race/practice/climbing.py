"""Problems on adding dice, and climbing the column of their sum."""

from kit.games.race.practice.excerpts import MOST_COLUMNS, ROWS_SHOWN, cut_down, position
from kit.games.race.practice.working import BOTH_REMINDERS, played
from kit.games.race.rules import COLUMNS, DICE, pairings, placed, rows_of, splits
from kit.games.race.small_board import View, describe, lowest_rows, small_board
from kit.games.race.types import RaceDeal
from kit.maths.dice import Roll, throw
from kit.page.blocks import Block, Columns, Figure, Panel, Strip, Text
from kit.page.shapes import Ink, Line, Size, side_by_side, stack
from kit.pictures import art
from kit.pictures.dice import dice_picture
from kit.remembering import remembered
from kit.tasks.sentences import either_way, every_roll, rolls_to_count_on, sentence_figure, used_by, work_out
from kit.tasks.splits import split_facts
from kit.teaching.practice import Problem, task

DIE = 7.0
CROSS = 1.7  # Half its width.
LARGE_CELL = Size(11.5, 8.2)
COLUMNS_SHOWN, FEW_ROWS, MOST_PIECES = 5, 3, 3
COLOURED = art.ANSWER._replace(fill=Ink.ANSWER_TINT)


@task(pool=rolls_to_count_on)
def ring_the_column(deal: RaceDeal, dice: Roll) -> Problem:
    problem = work_out.pose(deal, dice)
    assert problem

    def draw() -> list[Block]:
        columns = (art.to_ring(art.padded(art.sign(each, bold=True), 4.8), each == sum(dice), 1) for each in COLUMNS)
        picture = stack([dice_picture(problem.facts["pair"], 10.5), side_by_side(columns, gap=0)])
        return [deal.figure(picture, problem.facts, sum(dice))]

    return problem._replace(draw=draw)


def sentence_to_say(deal: RaceDeal) -> list[Block]:
    return [Panel([Text(deal.say("common.say_it", sentence=deal.words("sentence")))], look="rule")]


@task(support=sentence_to_say)
def add_and_climb(deal: RaceDeal) -> Problem | None:
    """Several columns hold a piece, so that only the sum tells which one to climb."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    working = either_way(deal, deal.one_of(every_roll))
    pair, column = working.dice, sum(working.dice)
    first = min(max(column - rng.randrange(COLUMNS_SHOWN), COLUMNS[0]), COLUMNS[-COLUMNS_SHOWN])
    view = View(tuple(range(first, first + COLUMNS_SHOWN)), lowest_rows(rules.tops, FEW_ROWS), LARGE_CELL)
    others = [each for each in view.columns if each != column]
    held = [column, *rng.sample(others, min(rules.markers, MOST_PIECES) - 1)]
    highest = {each: min(rules.tops[each], FEW_ROWS) - 1 for each in held}  # That leaves a square to colour.
    rows = rows_of({each: rng.randint(min(1, most), most) for each, most in highest.items()})
    start, row = rules.start(), rows[column] + 1
    state = start._replace(saved=(rows, *start.saved[1:])) if rules.one_roll else start._replace(climbers=rows)

    def draw() -> list[Block]:
        board = small_board(state, view, answers=[view.square(column, row, COLOURED)])
        coloured = say("practice.squares_alt", places=[(column, row)])
        return [sentence_figure(deal, working, 11), Figure(board, describe(state, view, say), answer_alt=coloured)]

    facts = {"pair": pair, "column": column, "row": row}
    value, identity = {"column": column, "row": row}, (pair, view.columns, rows)
    return Problem(deal, identity, facts, draw, value, uses=used_by(deal, working), place=sorted(held).index(column))


@task(reminders=BOTH_REMINDERS)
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
    first, second = (either_way(deal, pair) for pair in deal.shuffled(split))

    def draw() -> list[Block]:
        crosses = [line for place in moved for line in _cross(*excerpt.view.middle(*place))]
        board = excerpt.board(say, crosses, say("practice.squares_alt", places=moved))
        working = [sentence_figure(deal, each, DIE) for each in (first, second)]
        legend = excerpt.legend(say) or [Text("")]
        return [Strip(legend, gap=1.5), Columns([working, [board]], [0, excerpt.view.size.width], 0, centred=True)]

    facts = {"workings": [split_facts(deal, (first.dice, second.dice))["working"]], "moved": moved}
    value = [{"column": column, "row": row} for column, row in moved]
    play = played(state, roll, sums)
    return Problem(deal, (excerpt.identity, split), facts, draw, value, lead_up, then=[play], uses={*split})


@remembered
def _cross(x: float, y: float) -> tuple[Line, ...]:
    return tuple(Line(((x - CROSS, y - lean), (x + CROSS, y + lean)), art.ANSWER) for lean in (CROSS, -CROSS))
