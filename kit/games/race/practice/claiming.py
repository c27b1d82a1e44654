"""A problem on finishing a column: which flag can a roll claim?"""

from kit.games.race import figures
from kit.games.race.practice import FOR_A_ROLL, RaceDeal, some_rolls
from kit.games.race.practice.excerpts import legend
from kit.games.race.rules import Rows, sums_of
from kit.games.race.small_board import RINGED_NUMBERS, Cell, SmallBoard
from kit.page.blocks import Blank, Block, Strip
from kit.pictures import art
from kit.pictures.dice import dice_figure
from kit.tasks.needs import is_only_read
from kit.tasks.splits import ROLL_DIE
from kit.tasks.workings import on_one_line
from kit.teaching.practice import HALF, PANEL_PADS, Problem, task

CELL = Cell(9.0, 7.0, RINGED_NUMBERS)
COLUMNS = 3
ROWS = 2
APART = 4.0
FOR_ROW_NUMBERS = 10.0


def _widest(deal: RaceDeal) -> float:
    return COLUMNS * CELL.widened_for(deal.maths).width + FOR_ROW_NUMBERS


@task(reminders=FOR_A_ROLL, widest=_widest)
def claim_a_flag(deal: RaceDeal) -> Problem | None:
    """The roller is one square from the top of three columns, and the roll makes just one of them."""
    rules, rng, say, roll = deal.rules, deal.rng, deal.say, next(some_rolls(deal))
    split = rng.choice(deal.maths.splits(roll))
    working, made = rng.choice(split), {column for sums in rules.splits(roll) for column in sums}
    column, top = working.number, rules.tops[working.number]
    out_of_reach = [each for each in rules.columns if each not in made and rules.tops[each] == top]
    if top < ROWS or len(out_of_reach) < COLUMNS - 1:
        return None
    columns = sorted([column, *rng.sample(out_of_reach, COLUMNS - 1)])
    start = rules.start()
    state = start._replace(saved=(Rows(dict.fromkeys(columns, top - 1)), *start.saved[1:]))
    if not state.playable([sums_of(split)]):
        return None
    shown, has_working = f"{on_one_line(working)} = {deal.maths.written(column)}", not is_only_read(deal.maths)

    def draw() -> list[Block]:
        board = SmallBoard.of(state, columns, range(top - ROWS + 1, top + 1), CELL)
        flags = [figures.flag(board.piece).centred(*board.middle(each, top)) for each in columns]
        ringed = say("practice.squares_alt", places=[(column, top)])
        figure = board.figure(say, flags, [board.square(column, top, art.ANSWER)], ringed)
        dice = dice_figure(roll, say, figures.legible(deal.maths, ROLL_DIE), deal.maths.die)
        is_narrow = dice.picture.width + APART + figure.picture.width <= HALF - PANEL_PADS
        both: list[Block] = [Strip([dice, figure], gap=APART)] if is_narrow else [dice, figure]
        how = [Blank(answer=say("practice.how", working=shown))] if has_working else []
        return [*both, Strip(legend(state, say), gap=1.5), *how]

    identity = tuple(sorted(roll)), tuple(columns)
    facts = {"column": column, "working": shown, "has_working": has_working}
    return Problem(deal, identity, facts, draw, column, uses={("flag", column)}, place=columns.index(column))
