"""The questions that open each day, each with a routine of its own."""

from kit.games.desk_jogging.practice import drawing
from kit.games.desk_jogging.practice.choosing import with_a_clear_choice
from kit.games.desk_jogging.practice.rolls import insisting
from kit.games.desk_jogging.practice.totals import TEN, running_turn, totals_of
from kit.games.desk_jogging.types import JoggingDeal
from kit.games.desk_jogging.week import pictures
from kit.games.desk_jogging.week.pictures import answer, prompt
from kit.maths.dice import SIX_SIDED
from kit.maths.groups import different_sums, groupings, hand, last_sum, sums
from kit.page.answers import revealed
from kit.page.shapes import side_by_side, stack
from kit.pictures import art
from kit.pictures.dice import USUAL_DIE, dice_picture, die_picture
from kit.teaching.week import Prompt

LARGE_DIE = 16.0


def quick_look(deal: JoggingDeal) -> Prompt:
    """Two of the dice make ten."""
    ten = deal.rng.choice([(4, 6), (6, 4), (5, 5)])
    others = tuple(deal.rng.sample([face for face in SIX_SIDED if face not in ten], 2))
    pairs = deal.rng.sample([ten, others], 2)
    seen = [stack([art.to_ring(dice_picture(pair, LARGE_DIE), True, 1.1), answer(sum(pair))]) for pair in pairs]
    total = sum(ten) + sum(others)
    facts = {"roll": [*pairs[0], *pairs[1]], "ten": ten, "rest": sum(others), "total": total}
    return prompt(deal, "day_1.quick_look", [side_by_side(seen, gap=0.6), drawing.box(total)], facts)


@insisting
def ten_and_more(deal: JoggingDeal) -> Prompt | None:
    """A string of sums, in which the first helps with the others."""
    turn = running_turn(deal)
    if not turn or turn.before % TEN == 0 or not TEN + 1 < turn.points < 2 * TEN:
        return None
    added = [TEN, TEN + 1, turn.points]
    rows = [
        drawing.equation(drawing.on_the_track(turn.before), pictures.given(each), drawing.box(turn.before + each))
        for each in added
    ]
    facts = {**totals_of(turn), "added": added, "ten_on": turn.before + TEN, "ones": turn.points - TEN}
    return prompt(deal, "day_2.ten_and_more", rows, facts)


@insisting
def same_and_different(deal: JoggingDeal) -> Prompt | None:
    if not (turn := with_a_clear_choice(deal)):
        return None
    ways, say = deal.rng.sample([turn.ways[0], turn.ways[-1]], 2), deal.say
    lasts = [last_sum(groups) for groups in ways]
    cards = [
        stack([pictures.with_sums(groups, USUAL_DIE), pictures.labelled(say("board.to_beat"), drawing.box(last))])
        for groups, last in zip(ways, lasts, strict=True)
    ]
    facts = {"ways": ways, "points": turn.points, "lasts": lasts}
    return prompt(deal, "day_3.same_and_different", [pictures.lettered(cards)], facts)


def three_dice(deal: JoggingDeal) -> Prompt:
    """A smaller case of the day's investigation."""
    roll = deal.rng.sample(SIX_SIDED, 3)
    ways = sorted(groupings(hand(*roll), 0), key=lambda groups: (len(groups), sums(groups)))
    found = [art.ringed(pictures.with_sums(groups, 6, pictures.given), 1.5, pictures.CARD) for groups in ways]
    count = side_by_side([dice_picture(roll, LARGE_DIE), art.arrow(), drawing.box(len(ways))], gap=4)
    rows = [count, art.ringed(revealed(side_by_side(found, gap=2)), pad=2, pen=art.GHOST)]
    return prompt(deal, "day_4.three_dice", rows, {"roll": roll, "ways": different_sums(ways)})


@insisting
def true_or_false(deal: JoggingDeal) -> Prompt | None:
    """The dice make exactly the number to beat, or one more."""
    turn = running_turn(deal)
    if not turn or turn.to_beat != turn.points - 1:
        return None
    roll = list(turn.roll)
    if not deal.yes:
        roll[roll.index(max(roll))] -= 1
    total = drawing.equation(*(die_picture(face, 12) for face in roll), drawing.box(sum(roll)))
    facts = {"roll": roll, "total": sum(roll), "to_beat": turn.to_beat}
    facts["scores"] = bool(groupings(hand(*roll), turn.to_beat))
    return prompt(deal, "day_5.true_or_false", [pictures.to_beat(deal.say, turn.to_beat), total], facts)
