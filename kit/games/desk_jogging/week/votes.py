"""A turn for each day's show of hands. Each wrong choice is a slip that children make."""

from collections.abc import Sequence
from typing import TypeVar

from kit.games.desk_jogging.odds import score_chance
from kit.games.desk_jogging.practice import drawing
from kit.games.desk_jogging.practice.rolls import any_turn, early_turn, first_turn, insisting
from kit.games.desk_jogging.practice.totals import TEN, running_turn, totals_of
from kit.games.desk_jogging.rules import DICE
from kit.games.desk_jogging.types import JoggingDeal
from kit.games.desk_jogging.week import pictures
from kit.games.desk_jogging.week.pictures import lettered, prompt
from kit.maths.groups import Groups, cut, last_sum, sums
from kit.page.shapes import Picture, side_by_side, stack
from kit.pictures import art
from kit.pictures.choices import LETTERS
from kit.pictures.dice import USUAL_DIE, dice_picture
from kit.teaching.week import Prompt

T = TypeVar("T")
CLEARLY_LIKELIER = 0.3
WORSE_WAYS = 2  # Shown beside the best.


def _shuffled(deal: JoggingDeal, right: T, *wrong: T) -> tuple[list[T], int]:
    """With the place of the right one."""
    shown = deal.rng.sample([right, *wrong], 1 + len(wrong))
    return shown, shown.index(right)


def _between_ways(deal: JoggingDeal, key: str, over: Picture, ways: Sequence[Groups], **facts: object) -> Prompt:
    """The first way is the right one."""
    shown, right = _shuffled(deal, *ways)
    letters = [LETTERS[shown.index(each)] for each in ways]
    facts |= {"ways": shown, "letters": letters, "sums": [*map(sums, ways)]}
    return prompt(deal, key, [over, lettered([*map(pictures.with_sums, shown)], right)], facts)


@insisting
def which_scores(deal: JoggingDeal) -> Prompt | None:
    """One wrong choice has equal sums. The other starts too low, or falls where any start would do."""
    turn = early_turn(deal)
    if not turn or not (right := turn.ways_in(2)):
        return None
    tied, lowest_first = cut(turn.roll, (2,)), cut(turn.dice, (1,))
    other = lowest_first if turn.to_beat else lowest_first[::-1]
    if sum(tied[0]) != sum(tied[1]) or other in turn.ways:
        return None
    over, ways = pictures.to_beat(deal.say, turn.to_beat), [deal.rng.choice(right), tied, other]
    return _between_ways(deal, "day_1.which_scores", over, ways, to_beat=turn.to_beat)


@insisting
def new_total(deal: JoggingDeal) -> Prompt | None:
    """One wrong choice adds only the last group, and the other counts the square that the counter is on."""
    turn = running_turn(deal)
    if not turn or turn.points <= TEN or not (ways := turn.ways_in(2)):
        return None
    last_only, one_short = turn.before + last_sum(ways[0]), turn.after - 1
    if last_only == one_short:
        return None
    shown, right = _shuffled(deal, turn.after, last_only, one_short)
    over = side_by_side([drawing.on_the_track(turn.before), drawing.sign("+"), pictures.rings(ways[0], USUAL_DIE)], 3)
    cards = lettered([art.padded(drawing.on_the_track(each), 28) for each in shown], right)
    facts = {**totals_of(turn), "groups": ways[0], "sums": sums(ways[0]), "shown": shown, "letter": LETTERS[right]}
    return prompt(deal, "day_2.new_total", [over, cards], {**facts, "last_only": last_only, "one_short": one_short})


@insisting
def lowest_to_beat(deal: JoggingDeal) -> Prompt | None:
    if not (turn := early_turn(deal)):
        return None
    by_last_sum = list({sums(groups)[-1]: groups for groups in turn.ways if len(groups) > 1}.values())
    if len(by_last_sum) <= WORSE_WAYS:
        return None
    best, *others = by_last_sum
    over, ways = pictures.to_beat(deal.say, turn.to_beat), [best, *deal.rng.sample(others, WORSE_WAYS)]
    return _between_ways(deal, "day_3.lowest_to_beat", over, ways, to_beat=turn.to_beat, points=turn.points)


@insisting
def new_way(deal: JoggingDeal) -> Prompt | None:
    """One wrong choice only moves dice within their groups, and the other has the groups backwards."""
    turn = first_turn(deal)
    if not turn or len(set(turn.roll)) < DICE:
        return None
    found, new = deal.rng.sample(turn.ways_in(2), 2)
    if sums(found) == sums(new):
        return None
    ways = [new, tuple(group[::-1] for group in found), found[::-1]]
    over = pictures.labelled(deal.say("day_4.found"), pictures.with_sums(found, shown_as=pictures.given))
    return _between_ways(deal, "day_4.new_way", over, ways, found=found)


@insisting
def what_to_keep(deal: JoggingDeal) -> Prompt | None:
    """The dice miss as they lie."""
    turn = any_turn(deal)
    dice = turn.dice
    high, low = dice[2:], dice[:2]
    with_high, with_low = (score_chance(turn.to_beat, kept) for kept in (high, low))
    if turn.ways or not with_low or with_high - with_low < CLEARLY_LIKELIER:
        return None
    shown, right = _shuffled(deal, high, low, dice)
    cards = [
        stack([art.ringed(dice_picture(kept, pictures.DIE), pen=art.GHOST), pictures.slot(sum(kept))]) for kept in shown
    ]
    over = side_by_side([dice_picture(turn.roll), pictures.to_beat(deal.say, turn.to_beat)], gap=6)
    facts = {
        "roll": turn.roll,
        "to_beat": turn.to_beat,
        "shown": shown,
        "letter": LETTERS[right],
        "total": turn.points,
        "kept": high,
        "needed": turn.to_beat + 1 - sum(high),
        "chances": [float(with_high), float(with_low)],
    }
    return prompt(deal, "day_5.what_to_keep", [over, lettered(cards, right)], facts)
