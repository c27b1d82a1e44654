"""Why a task means nothing under some maths. Each gives None where it does mean something."""

from itertools import islice

from kit.maths.dice import SIX_SIDED, TENS
from kit.maths.formulas import bare, within
from kit.maths.making import Maths
from kit.maths.working_out import must_be_whole
from kit.messages import Message
from kit.teaching.practice import AnyDeal


def needs_sums(deal: AnyDeal) -> Message | None:
    is_so = deal.maths.is_written("a + b") and not deal.maths.first_die
    return None if is_so else Message("problems.not_sums")


def needs_ordinary_dice(deal: AnyDeal) -> Message | None:
    return None if deal.maths.die == SIX_SIDED else Message("problems.not_ordinary_dice")


def needs_ordinary_sums(deal: AnyDeal) -> Message | None:
    return needs_sums(deal) or needs_ordinary_dice(deal)


def needs_tens_and_ones(deal: AnyDeal) -> Message | None:
    is_so = deal.maths.is_written("ab") or deal.maths.first_die == TENS
    return None if is_so else Message("problems.not_tens_and_ones")


def needs_a_calculation(deal: AnyDeal) -> Message | None:
    return Message("problems.nothing_to_work_out") if is_only_read(deal.maths) else None


def needs_sure_dice(deal: AnyDeal) -> Message | None:
    """For finding dice. Where ÷ comes before another step, more would do on paper than the game counts."""
    inner = (term for recipe in deal.maths.formula.recipes for term in islice(within(bare(recipe)), 1, None))
    return Message("problems.divides_first") if any(map(must_be_whole, inner)) else needs_a_calculation(deal)


def is_only_read(maths: Maths) -> bool:
    """Whether the dice are just the digits of the number as it is printed, as in ab, a.b and a/6."""
    if not maths.formula.signs:
        return not maths.shown_as
    denominator = maths.notation.denominator
    return maths.is_written(f"{maths.formula.letters}/{denominator}") and max(maths.numbers) <= 1


def needs_two_numbers(deal: AnyDeal) -> Message | None:
    """Two digits that may change places."""
    return Message("problems.one_number") if deal.maths.first_die else needs_tens_and_ones(deal)
