"""The questions that close each day, and put its idea into words."""

from kit.games.desk_jogging.figures import high_jump
from kit.games.desk_jogging.practice import drawing
from kit.games.desk_jogging.practice.choosing import with_a_clear_choice
from kit.games.desk_jogging.practice.rolls import FOUR_DICE, every_roll, insisting
from kit.games.desk_jogging.practice.totals import TEN, running_turn, totals_of
from kit.games.desk_jogging.rules import DICE
from kit.games.desk_jogging.types import JoggingDeal
from kit.games.desk_jogging.week import pictures
from kit.games.desk_jogging.week.pictures import lettered, prompt
from kit.maths.dice import SIX_SIDED, throw, ways
from kit.maths.groups import different_sums, groupings, hand, last_sum, sums
from kit.page.answers import revealed
from kit.page.shapes import Picture, Place, side_by_side, stack
from kit.pictures import art
from kit.pictures.choices import LETTERS
from kit.pictures.dice import USUAL_DIE, dice_picture
from kit.teaching.week import Prompt

STEP = 45.0


@insisting
def same_points(deal: JoggingDeal) -> Prompt | None:
    roll = throw(FOUR_DICE, deal.rng)
    by_size = [[each for each in groupings(hand(*roll), 0) if len(each) == groups] for groups in (2, 3)]
    if not all(by_size):
        return None
    shown, points = [deal.rng.choice(each) for each in by_size], deal.say("practice.points")
    cards = [
        stack([pictures.with_sums(groups, USUAL_DIE), pictures.labelled(points, drawing.box(sum(roll)))])
        for groups in shown
    ]
    facts = {"ways": shown, "sums": [*map(sums, shown)], "points": sum(roll)}
    return prompt(deal, "day_1.same_points", [lettered(cards)], facts)


@insisting
def count_up(deal: JoggingDeal) -> Prompt | None:
    """The answer's slide hops by way of the next ten."""
    if not (turn := running_turn(deal)):
        return None
    ten = turn.before + -turn.before % TEN
    if not turn.before < ten < turn.after:
        return None
    before, by_way_of, after = map(drawing.on_the_track, (turn.before, ten, turn.after))
    lengths = [ten - turn.before, turn.after - ten]
    hops = drawing.hops([before, by_way_of, after], [pictures.in_answer_ink(f"+{each}") for each in lengths], STEP)
    bare = drawing.lane([before, after], 2 * STEP)
    track = Picture(hops.width, hops.height, [bare.standing(hops.width / 2, hops.height)], answers=[Place(0, 0, hops)])
    rows = [drawing.equation(before, drawing.box(turn.points), after), track]
    return prompt(deal, "day_2.count_up", rows, {**totals_of(turn), "ten": ten, "hops": lengths})


@insisting
def who_scores(deal: JoggingDeal) -> Prompt | None:
    """The turn after two ways with the same dice. The next roll beats only the lower number."""
    if not (turn := with_a_clear_choice(deal)):
        return None
    best, roll = turn.ways[0], throw(FOUR_DICE, deal.rng)
    low, high = last_sum(best), turn.points
    if not low < sum(roll) <= high:
        return None
    shown = deal.rng.sample([best, turn.ways[-1]], 2)
    cards = [
        side_by_side([pictures.rings(groups), art.arrow(5), high_jump(last_sum(groups))], gap=1.5) for groups in shown
    ]
    next_roll = pictures.labelled(
        deal.say("day_3.next_roll"), drawing.equation(dice_picture(roll), drawing.box(sum(roll)))
    )
    facts = {"ways": shown, "roll": roll, "total": sum(roll), "low": low, "high": high}
    facts |= {"letter": LETTERS[shown.index(best)], "beaten": [_share_that_beats(low), _share_that_beats(high)]}
    return prompt(deal, "day_3.who_scores", [lettered(cards, shown.index(best)), next_roll], facts)


def _share_that_beats(to_beat: int) -> float:
    """Of the first rolls of a turn."""
    return sum(count for roll, count in ways(FOUR_DICE).items() if sum(roll) > to_beat) / len(every_roll())


def most_ways(deal: JoggingDeal) -> Prompt:
    """Four dice alike, two pairs, and four that differ."""
    alike, pairs, different = (deal.rng.sample(SIX_SIDED, faces) for faces in (1, 2, DICE))
    rolls = deal.rng.sample([hand(*alike * DICE), hand(*pairs * 2), hand(*different)], 3)
    counts = [len(different_sums(groupings(roll, 0))) for roll in rolls]
    cards = [stack([dice_picture(roll, 8.5), drawing.box(count)], 3) for roll, count in zip(rolls, counts, strict=True)]
    right = counts.index(max(counts))
    facts = {"rolls": rolls, "letter": LETTERS[right], "most": max(counts), "fewest": min(counts)}
    return prompt(deal, "day_4.most_ways", [lettered(cards, right)], facts)


@insisting
def whole_turn(deal: JoggingDeal) -> Prompt | None:
    turn, say = running_turn(deal), deal.say
    if not turn or not turn.to_beat or len(turn.ways) < 3:
        return None
    best = turn.ways[0]
    last = last_sum(best)

    def change(key: str, was: Picture, now: int) -> Picture:
        return stack([pictures.caption(say(key)), side_by_side([was, art.arrow(), drawing.box(now)])])

    numbers = [
        change("scoresheet.total", drawing.on_the_track(turn.before), turn.after),
        change("board.to_beat", high_jump(turn.to_beat), last),
    ]
    grouped = art.ringed(revealed(pictures.with_sums(best, USUAL_DIE)), pad=2, pen=art.GHOST)
    dice = side_by_side([dice_picture(turn.roll), art.arrow(), grouped], gap=4)
    facts = {**totals_of(turn), "roll": turn.roll, "to_beat": turn.to_beat, "sums": sums(best), "last": last}
    return prompt(deal, "day_5.whole_turn", [dice, side_by_side(numbers, gap=18)], facts)
