"""Digits' problems about its lines, and the reminders that stand over them. Those about numbers are in kit/tasks/."""

from kit.games.digits.rules import Move, Rules, State
from kit.messages import Message
from kit.page.blocks import Figure, Text
from kit.pictures import elements, grids
from kit.tasks.amounts import needs_amounts
from kit.tasks.workings import SCALING
from kit.teaching.practice import Deal

DigitsDeal = Deal[Rules, State, Move]

LEAST_SIDE = 5


def window_shape(deal: DigitsDeal, rows: int, columns: int, least: int = 3) -> tuple[int, int]:
    """So many rows and columns, or fewer columns where the numbers are long."""
    fitting = int(grids.WIDEST_WINDOW / grids.small_square(deal.rules.board).width)
    return rows, min(columns, max(fitting, least), len(deal.rules.board.columns))


def window_width(deal: DigitsDeal, columns: int, least: int = 3) -> float:
    return window_shape(deal, 1, columns, least)[1] * grids.small_square(deal.rules.board).width


def whose_shapes(deal: DigitsDeal) -> list[Text | Figure]:
    names = enumerate(("you", "other"))
    return [each for n, who in names for each in (elements.mark_figure(n, deal.say), Text(deal.words(who)))]


def what_wins(deal: DigitsDeal) -> list[Text | Figure]:
    return [Text(deal.words("goal"))]


def needs_a_plain_board(deal: DigitsDeal) -> Message | None:
    """One with room for lines each way, on which a number names one square."""
    board = deal.rules.board
    is_so = board.is_full and not board.has_repeats and min(len(board.rows), len(board.columns)) >= LEAST_SIDE
    return None if is_so else Message("digits.not_a_plain_board", side=LEAST_SIDE)


def needs_short_numbers(deal: DigitsDeal) -> Message | None:
    """A plain board that small squares of the usual size can show."""
    is_so = grids.has_short_numbers(deal.rules.board) and len(deal.rules.board.columns) <= 10
    return needs_a_plain_board(deal) or (None if is_so else Message("digits.long_numbers"))


def needs_amounts_worth_counting(deal: DigitsDeal) -> Message | None:
    """Parts of a whole; or counters, for a pupil who does not yet multiply or divide."""
    maths = deal.maths
    is_too_easy = maths.formula.signs & SCALING and all(each.denominator == 1 for each in maths.numbers)
    return needs_amounts(deal) or (Message("digits.past_counting") if is_too_easy else None)
