"""The last question of each day."""

from kit.games.race.practice.drawing import column_ring, sum_to_fill
from kit.games.race.practice.working import by_partner, in_any_order, sums_by_partner
from kit.games.race.rules import COLUMNS, DICE, splits
from kit.games.race.two_dice import different_pairs, ways_to_make
from kit.games.race.types import RaceDeal
from kit.games.race.week import investigation
from kit.games.race.week.drawing import asked, in_a_row, revealed_in_a_frame, split_with_sums
from kit.games.race.week.lineups import KINDS
from kit.maths.dice import ways
from kit.page.shapes import stack
from kit.pictures import art
from kit.pictures.dice import dice_picture
from kit.teaching.week import Prompt, prompt_from

MOST_SPLITS = 3
ROOM = 110.0  # For the splits: the same for two as for three.


def which_dice(deal: RaceDeal) -> Prompt:
    column = deal.rng.choice([each for each in COLUMNS if len(different_pairs(each)) > 1])
    pairs = different_pairs(column)
    blanks = in_a_row(sum_to_fill(*pair, 0, shows_sum=True) for pair in pairs)
    return asked(
        deal.say, "which_dice", stack([column_ring(column, 16), blanks], 6), {"column": column, "pairs": pairs}
    )


def true_or_false(deal: RaceDeal) -> Prompt:
    """Where it is false, two dice are alike."""
    count = MOST_SPLITS if deal.yes else MOST_SPLITS - 1
    dice = deal.rng.choice([roll for roll in ways(DICE) if len(splits(roll)) == count])
    roll = in_any_order(deal, dice)
    every = art.padded(in_a_row(art.ringed(split_with_sums(pairs, 7), 1.2) for pairs in by_partner(roll)), ROOM)
    facts = {"roll": roll, "is_true": deal.yes, "splits": sums_by_partner(roll)}
    return asked(deal.say, "true_or_false", stack([dice_picture(roll, 13), revealed_in_a_frame(every)], gap=3), facts)


def escape_a_bust(deal: RaceDeal) -> Prompt:
    return prompt_from(deal, KINDS["safe-split"], KINDS["make-the-sum"])


def class_tally(deal: RaceDeal) -> Prompt:
    """The class's winners go in boxes under the chart of ways, which only the answer fills."""
    rare = deal.rng.choice([column for column in COLUMNS if ways_to_make(column) <= 2])
    facts = {**investigation.facts(deal.rules, deal.say), "rare": rare, "rare_ways": ways_to_make(rare)}
    return asked(deal.say, "class_tally", investigation.class_chart(), facts)


def last_puzzle(deal: RaceDeal) -> Prompt:
    return prompt_from(deal, KINDS["safe-die"], KINDS["last-split"])
