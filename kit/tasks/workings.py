"""Which workings a problem may ask about, and how large they are drawn."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from kit.maths.making import Maths, Working
from kit.page.blocks import Say
from kit.pictures.equations import worked
from kit.teaching.levels import LEVELS, SUPPORT
from kit.teaching.practice import AnyDeal

DIE = 11.0
PLENTY = 30  # Workings. Of more than these, the first level has the easier half, and the last the harder.
SCALING = {"x", "of", "÷", "rem"}  # With these signs, a die of 0 or 1 leaves nothing to do.


def every_working(deal: AnyDeal) -> Sequence[Working]:
    """The different ones that suit the level. None is another with its dice turned round."""
    return _for_the_level(deal.maths, deal.level, True)


def in_every_order(deal: AnyDeal) -> Sequence[Working]:
    """The same, with 3 + 4 as well as 4 + 3."""
    return _for_the_level(deal.maths, deal.level, False)


@lru_cache(maxsize=16)
def _for_the_level(maths: Maths, level: int, different: bool) -> Sequence[Working]:
    # Two zeros that count as another number are a special rule.
    every = [each for each in maths.some_workings if any(each.dice) or not maths.zero_counts_as]
    by_fact: dict[Hashable, Working] = {}
    for each in every:
        by_fact.setdefault(_fact(maths, each), each)
    unlike = list(by_fact.values())
    worth_doing = [each for each in unlike if min(each.dice) > 1]
    if maths.formula.signs & SCALING and len(worth_doing) >= PLENTY / 2:
        unlike = worth_doing
    with_no_zero = [each for each in unlike if all(each.dice)]
    if level == SUPPORT and len(with_no_zero) > PLENTY and not maths.first_die:  # The easier half would be all zeros.
        unlike = with_no_zero
    if len(unlike) > PLENTY and level in (SUPPORT, max(LEVELS)):
        easiest_first = sorted(unlike, key=lambda each: sum(each.dice))
        unlike = easiest_first[: len(unlike) // 2] if level == SUPPORT else easiest_first[len(unlike) // 2 :]
    kept = {_fact(maths, each) for each in unlike}
    return unlike if different else [each for each in every if _fact(maths, each) in kept]


def _fact(maths: Maths, working: Working) -> Hashable:
    return maths.in_order(working.dice), working.recipe, working.number


def identity_of(deal: AnyDeal, working: Working) -> Hashable:
    """Its dice, and its recipe if there is a choice."""
    return (working.dice, working.recipe) if len(deal.maths.formula.recipes) > 1 else working.dice


def used_by(deal: AnyDeal, *workings: Working) -> set[Hashable]:
    """No dice come twice on a sheet, even turned round, and no answer twice among like problems."""
    return {use for each in workings for use in (tuple(sorted(each.dice)), (deal.kind.family, each.number))}


def turned_or_not(deal: AnyDeal, working: Working) -> Working:
    """Half the time its dice are turned round, if they then make the same."""
    turned = working._replace(dice=working.dice[::-1])
    return turned if deal.rng.random() >= 0.5 and turned in deal.maths.as_they_lie(turned.dice) else working


def on_one_line(working: Working) -> str:
    """Such as "3 + 4", with spaces that never end a line."""
    return str(working).replace(" ", "\N{NO-BREAK SPACE}")


def widest_working(maths: Maths, say: Say, size: float = DIE) -> float:
    """The width of the formula's longest recipe, with dice of this size."""
    each = (maths.example._replace(recipe=recipe) for recipe in maths.formula.recipes)
    return max(worked(working, maths, say, size).width for working in each)
