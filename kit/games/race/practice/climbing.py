"""Problems on adding dice, and climbing the column of their sum."""

from kit.games.race.figures import label_width, legible
from kit.games.race.practice import BOTH_REMINDERS, RaceDeal, played, some_rolls
from kit.games.race.practice.excerpts import CELL, MOST_COLUMNS, ROWS_SHOWN, cut_down, identity, legend, position
from kit.games.race.rules import Rows, sums_of
from kit.games.race.small_board import RINGED_NUMBERS, Cell, SmallBoard, lowest_rows
from kit.maths.dice import Roll
from kit.maths.numbers import Number
from kit.page.blocks import Block, Columns, Panel, Strip, Text
from kit.page.shapes import Ink, Line, Picture, side_by_side, stack
from kit.pictures import art
from kit.pictures.dice import dice_picture
from kit.pictures.equations import number_box
from kit.remembering import remembered
from kit.tasks.needs import needs_sums
from kit.tasks.sentences import (
    LONG_WORKING,
    rolls_to_count_on,
    sentence_figure,
    work_out,
)
from kit.tasks.workings import every_working, on_one_line, turned_or_not, used_by, widest_working
from kit.teaching.practice import Problem, task

DIE, MIDDLE_DIE, LARGE_DIE = 7.0, 8.0, 11.0
EQUALS = 6.0  # The room that the sign takes.
WIDEST_BOARD = 70.0
CROSS = 1.7  # Half its width.
LARGE_CELL = Cell(11.5, 8.2, RINGED_NUMBERS)
LOW_CELL = LARGE_CELL._replace(height=6.6)  # Under a stacked fraction.
COLUMNS_SHOWN, FEW_ROWS, MOST_PIECES = 5, 3, 3
COLOURED = art.ANSWER._replace(fill=Ink.ANSWER_TINT)


@task(pool=rolls_to_count_on, unfit=needs_sums)
def ring_the_column(deal: RaceDeal, dice: Roll) -> Problem:
    problem, maths = work_out.pose(deal, deal.maths.as_they_lie(dice)[0]), deal.maths
    assert problem

    def to_ring(column: Number) -> Picture:
        number = art.padded(art.sign(maths.written(column), bold=True), label_width(maths))
        return art.to_ring(number, column == problem.value, 1)

    def draw() -> list[Block]:
        columns = side_by_side(map(to_ring, maths.numbers), gap=0)
        picture = stack([dice_picture(problem.facts["pair"], 10.5, maths.die), columns])
        return [deal.figure(picture, problem.facts, problem.facts["total"])]

    return problem._replace(draw=draw)


def sentence_to_say(deal: RaceDeal) -> list[Block]:
    return [Panel([Text(deal.say("common.say_it", sentence=deal.words("sentence")))], look="rule")]


def _columns_shown(deal: RaceDeal) -> int:
    """Long numbers leave room for fewer."""
    return max(MOST_PIECES, min(COLUMNS_SHOWN, int(WIDEST_BOARD / LARGE_CELL.widened_for(deal.maths).width)))


def _die_over_a_board(deal: RaceDeal) -> float:
    """Smaller, in a tall or a long working."""
    maths = deal.maths
    is_large = maths.formula.denominators or widest_working(maths, deal.say, LARGE_DIE) > LONG_WORKING
    return legible(maths, MIDDLE_DIE) if is_large else LARGE_DIE


def _widest_sentence(deal: RaceDeal, die: float) -> float:
    return widest_working(deal.maths, deal.say, die) + number_box(None, deal.maths, die + 4).width + EQUALS


@task(support=sentence_to_say, widest=lambda deal: _widest_sentence(deal, _die_over_a_board(deal)))
def add_and_climb(deal: RaceDeal) -> Problem | None:
    """Work out one sum, and colour the next square. Several columns hold a piece, so only the sum tells which."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    working, count = turned_or_not(deal, deal.one_of(every_working)), _columns_shown(deal)
    pair, column, columns = working.dice, working.number, rules.columns
    first = max(0, min(columns.index(column) - rng.randrange(count), len(columns) - count))
    shown = columns[first : first + count]
    others = [each for each in shown if each != column]
    held = [column, *rng.sample(others, min(rules.markers, MOST_PIECES) - 1)]
    highest = {each: min(rules.tops[each], FEW_ROWS) - 1 for each in held}  # That leaves a square to colour.
    rows = Rows.of({each: rng.randint(min(1, most), most) for each, most in highest.items()})
    start, row = rules.start(), rows[column] + 1
    state = start._replace(saved=(rows, *start.saved[1:])) if rules.one_roll else start._replace(climbers=rows)

    def draw() -> list[Block]:
        cell = LOW_CELL if deal.maths.formula.denominators else LARGE_CELL
        board = SmallBoard.of(state, shown, lowest_rows(FEW_ROWS), cell)
        coloured = say("practice.squares_alt", places=[(column, row)])
        return [
            sentence_figure(deal, working, _die_over_a_board(deal)),
            board.figure(say, [], [board.square(column, row, COLOURED)], coloured),
        ]

    facts = {"pair": pair, "working": on_one_line(working), "column": column, "row": row}
    value, asked = {"column": column, "row": row}, (pair, shown, rows)
    return Problem(deal, asked, facts, draw, value, uses=used_by(deal, working), place=sorted(held).index(column))


def _widest_move(deal: RaceDeal) -> float:
    return max(_widest_sentence(deal, legible(deal.maths, DIE)), MOST_COLUMNS * CELL.widened_for(deal.maths).width)


@task(reminders=BOTH_REMINDERS, widest=_widest_move)
def move_the_markers(deal: RaceDeal) -> Problem | None:
    """Work out both sums of a split, and mark where the climbers land."""
    (lead_up, state), rng, say = position(deal), deal.rng, deal.say
    roll = next(some_rolls(deal))
    if not (whole_splits := state.playable(deal.rules.splits(roll))):
        return None
    sums = rng.choice(whole_splits)
    # A piece to climb from, wherever the columns are tall enough to hold one.
    starts_bare = not any(map(state.row, sums)) and deal.rules.tallest > 1
    if starts_bare or not state.claimed.isdisjoint(sums):
        return None
    climbed = state.climb(sums).climbers
    moved = [(column, climbed[column]) for column in sorted(set(sums))]
    if any(row > ROWS_SHOWN for _, row in moved):
        return None
    # Other columns stand beside these, so that the board does not give the sums away.
    spare = [each for each in deal.rules.columns if each not in state.claimed and state.row(each) <= ROWS_SHOWN]
    columns = list(dict.fromkeys([*sums, *sorted(state.climbers), *rng.sample(spare, len(spare))]))
    has_others = len(columns) >= min(MOST_COLUMNS - 1, len(deal.rules.columns))
    if not has_others or not (excerpt := cut_down(state, columns[:MOST_COLUMNS])):
        return None
    split = next(each for each in deal.maths.splits(roll) if sums_of(each) == sums)
    workings = [turned_or_not(deal, each) for each in deal.shuffled(split)]

    def draw() -> list[Block]:
        crosses = [line for place in moved for line in _cross(*excerpt.middle(*place))]
        board = excerpt.figure(say, [], crosses, say("practice.squares_alt", places=moved))
        to_add = [sentence_figure(deal, each, legible(deal.maths, DIE)) for each in workings]
        room = max(each.picture.width for each in to_add)
        both = Columns([to_add, [board]], [0, board.picture.width], room, centred=True)
        return [Strip(legend(excerpt.state, say) or [Text("")], gap=1.5), both]

    facts = {
        "workings": [f"{on_one_line(each)} = {deal.maths.written(each.number)}" for each in workings],
        "moved": moved,
    }
    value = [{"column": column, "row": row} for column, row in moved]
    play, pairs = played(state, roll, sums), (split[0].dice, split[1].dice)
    return Problem(deal, (identity(excerpt), pairs), facts, draw, value, lead_up, then=[play], uses={*pairs})


@remembered
def _cross(x: float, y: float) -> tuple[Line, ...]:
    return tuple(Line(((x - CROSS, y - lean), (x + CROSS, y + lean)), art.ANSWER) for lean in (CROSS, -CROSS))
