"""A turn of the game with lettered choices, for a show of hands."""

from collections.abc import Iterator
from itertools import count

from kit.engine.steps import Facts
from kit.games.race import figures
from kit.games.race.practice import risk
from kit.games.race.practice.drawing import column_ring, words_picture
from kit.games.race.practice.excerpts import Excerpt, cut_down
from kit.games.race.practice.working import by_partner, opens, split_facts, worked
from kit.games.race.rules import Pairs, placed, sums_of
from kit.games.race.small_board import describe, small_board
from kit.games.race.two_dice import ways_to_make
from kit.games.race.types import RaceDeal
from kit.games.race.week.drawing import asked, card, cards, in_a_row, split_with_sums, with_its_sum
from kit.games.race.week.warm_ups import three_way_roll
from kit.maths.dice import Roll
from kit.page.blocks import Say
from kit.page.shapes import Size, side_by_side, stack
from kit.pictures import art
from kit.pictures.choices import LETTERS
from kit.pictures.dice import dice_picture
from kit.teaching.week import Prompt

POSITIONS_TO_TRY = 400
CELL = Size(11.0, 7.5)
MOSTLY = 0.5


def which_columns(deal: RaceDeal) -> Prompt:
    """The wrong choices count on one too few, and read a die as a column."""
    pairs = next(pairs for _, (pairs, *_) in _first_rolls(deal) if _tells_slips_apart(pairs))
    sums, one_short, larger_dice = _sums_and_slips(pairs)
    choices = deal.rng.sample([sums, one_short, larger_dice], 3)
    rings = [side_by_side(column_ring(each, 10) for each in choice) for choice in choices]
    picture = stack([in_a_row(with_its_sum(pair, 14) for pair in pairs), cards(rings, choices.index(sums))], gap=6)
    facts = worked(deal, pairs) | {"choices": choices, "letter": LETTERS[choices.index(sums)]}
    facts |= {"one_short": LETTERS[choices.index(one_short)], "unadded": LETTERS[choices.index(larger_dice)]}
    return asked(deal.say, "which_columns", picture, facts)


def which_split(deal: RaceDeal) -> Prompt:
    roll, splits = next(_first_rolls(deal))
    pair = deal.rng.choice(deal.rng.choice(splits))
    (right,) = (pairs for pairs in splits if sum(pair) in map(sum, pairs))
    return _among_splits(deal, "which_split", roll, right, {"column": sum(pair), "pair": pair, "is_risk": False})


def easiest_columns(deal: RaceDeal) -> Prompt:
    """Its answer counts no ways: the sheet asks for those."""
    roll, splits = next(each for each in _first_rolls(deal) if _has_a_clear_best(each[1]))
    return _among_splits(deal, "easiest_columns", roll, max(splits, key=_ways), {})


def stop_or_roll(deal: RaceDeal) -> Prompt:
    """The choice of a split stands in, where the rules leave no clear choice of when to stop."""
    tries = range(0 if deal.rules.one_roll else POSITIONS_TO_TRY)
    problems = (risk.stop_or_roll(deal._replace(yes=yes)) for yes in (deal.yes, not deal.yes) for _ in tries)
    for problem in filter(None, problems):
        rolls, play = problem.facts["roll"], problem.answers[0]
        state = play.before.climb(play.move.sums)
        excerpt = cut_down(state, placed(state.climbers), keeps_saved=True, cell=CELL)
        is_easy_to_explain = not state.claimed and (problem.facts["survive"] > MOSTLY or not rolls)
        if excerpt and is_easy_to_explain:
            return _stop_or_roll(excerpt, rolls, deal.say)
    return which_split(deal)


def _stop_or_roll(excerpt: Excerpt, rolls: bool, say: Say) -> Prompt:
    state = excerpt.state
    free = side_by_side([figures.climber(6), words_picture(say("slides.still_free", count=state.free_climbers), 28)])
    yours = side_by_side([art.player_mark(0, 5), words_picture(say("practice.you"), 28)])
    choices = [
        card(words_picture(say(f"practice.{each}"), 28), place, place == rolls)
        for place, each in enumerate(("stop", "roll"))
    ]
    picture = in_a_row(
        [small_board(*excerpt), stack([free, yours] if any(state.saved[0]) else [free], gap=3), stack(choices, gap=4)]
    )
    facts = {"roll": rolls, "squares": state.gained, "board": describe(*excerpt, say), "free": state.free_climbers}
    return asked(say, "stop_or_roll", picture, facts | {"is_risk": True})


def _among_splits(deal: RaceDeal, name: str, roll: Roll, right: Pairs, facts: Facts) -> Prompt:
    splits = by_partner(roll)
    choices = cards([split_with_sums(pairs) for pairs in splits], splits.index(right))
    shared = {"roll": roll, "splits": splits, "letter": LETTERS[splits.index(right)], **split_facts(right)}
    return asked(deal.say, name, stack([dice_picture(roll, 11), choices], gap=4), {**facts, **shared})


def _first_rolls(deal: RaceDeal) -> Iterator[tuple[Roll, list[Pairs]]]:
    """Endless rolls of three splits, any of which can start a game."""
    rolls = (three_way_roll(deal) for _ in count())
    return ((roll, by_partner(roll)) for roll in rolls if all(opens(deal.rules, pairs) for pairs in by_partner(roll)))


def _ways(pairs: Pairs) -> int:
    return ways_to_make(*map(sum, pairs))


def _has_a_clear_best(splits: list[Pairs]) -> bool:
    *_, second, best = sorted(splits, key=_ways)
    return _ways(best) - _ways(second) >= risk.CLEARLY_MORE and sum(best[0]) != sum(best[1])


def _sums_and_slips(pairs: Pairs) -> list[list[int]]:
    return [sums_of(pairs), [sum(pair) - 1 for pair in pairs], [max(pair) for pair in pairs]]


def _tells_slips_apart(pairs: Pairs) -> bool:
    choices = {frozenset(each) for each in _sums_and_slips(pairs)}
    return len(choices) == 3 and all(len(each) == 2 for each in choices)
