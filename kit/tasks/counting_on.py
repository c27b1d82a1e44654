"""Counting on and back: steps of one and ten, and points that are added to a running total."""

from collections.abc import Callable
from itertools import accumulate, chain
from typing import Literal, NamedTuple

from kit.engine.steps import Facts
from kit.maths.dice import Roll, throw
from kit.maths.groups import hand, last_sum, sums
from kit.page.answers import with_answers
from kit.page.blocks import Block, Figure, Strip
from kit.page.shapes import Picture, Place, side_by_side, stack
from kit.pictures import art, choices, elements, track
from kit.pictures.choices import LETTERS
from kit.pictures.dice import USUAL_DIE, dice_picture
from kit.pictures.equations import NARROW_BOX, answer_only, cards, equation, sign
from kit.pictures.groups import rings
from kit.pictures.number_line import number_line
from kit.tasks.groups import DICE, four_dice, in_two_groups, on_groups
from kit.tasks.place_value import HUNDRED, number_box, on_digits, swappable
from kit.teaching.levels import STRETCH, SUPPORT
from kit.teaching.practice import AnyDeal, Problem

Gap = Literal["before", "points", "after"]  # Which number of a running total is to be found.

ON_THE_LINE = range(5, 31)  # The first level's totals. A longer number line would crowd its numbers.
LOW_TOTAL = 20  # Past the first level, totals start here if there is room.
HIGHEST_TOTAL = 100
HOP_LENGTH = 31.0


@on_digits()
def take_steps(deal: AnyDeal, size: int) -> Problem | None:
    """The first step is of this size, 1 or 10. The next level takes it twice, and the last then takes the other."""
    start, step = deal.one_of(swappable), deal.rng.choice((size, -size))
    turn = deal.rng.choice((1, -1)) * (10 // size)
    steps = [step] if deal.level == SUPPORT else [step, turn if deal.level == STRETCH else step]
    _, *stops = accumulate(steps, initial=start)
    if HUNDRED in stops or not all(map(deal.maths.ways_to_make, stops)):
        return None

    def hop(length: int, stop: int) -> list[Figure]:
        signed = f"{length:+}".replace("-", "−")
        arrow = Figure(stack([art.sign(signed, bold=True), art.arrow(10)], gap=0), signed)
        return [arrow, number_box(deal, stop, NARROW_BOX)]

    def draw() -> list[Block]:
        return [Strip([cards([start]), *chain(*map(hop, steps, stops))], gap=1.5)]

    slip = start + step // size * (10 // size)
    facts = {"size": size, "turns": deal.level == STRETCH, "start": start, "stops": stops, "slip": slip}
    return Problem(deal, (start, *steps), facts, draw, stops, uses={start, *stops})


class Scored(NamedTuple):
    """A total, and some dice whose points are added to it."""

    before: int
    roll: Roll

    @property
    def points(self) -> int:
        return sum(self.roll)

    @property
    def after(self) -> int:
        return self.before + self.points

    @property
    def facts(self) -> Facts:
        return {"before": self.before, "roll": self.roll, "points": self.points, "after": self.after}


def any_scored(deal: AnyDeal) -> Scored:
    """A total and a roll. The new total is on the first level's number line, or later within the maths' `highest`."""
    roll, highest = throw(four_dice(deal), deal.rng), ON_THE_LINE[-1]
    if deal.level > SUPPORT:
        highest = max(highest, min(int(deal.maths.highest or HIGHEST_TOTAL), HIGHEST_TOTAL))
    lowest = LOW_TOTAL if highest >= LOW_TOTAL + max(deal.maths.die) * DICE else ON_THE_LINE[0]
    return Scored(deal.rng.randint(lowest, highest - sum(roll)), roll)


def totals_line(deal: AnyDeal) -> list[Block]:
    return [number_line(ON_THE_LINE, deal.say)]


@on_groups(shown_done=True, support=totals_line)
def hop_along(deal: AnyDeal) -> Problem | None:
    """Two groups of dice are added one after the other."""
    scored = any_scored(deal)
    if not (ways := in_two_groups(scored.roll)):
        return None
    groups = deal.rng.choice(ways)
    before, *landings = accumulate(sums(groups), initial=scored.before)
    hops = list(zip(sums(groups), landings, strict=True))

    def draw() -> list[Block]:
        dice = side_by_side((art.padded(art.ringed(dice_picture(each, 8.5)), HOP_LENGTH) for each in groups), gap=0)
        lengths = [equation("+", track.total_box(each), gap=1) for each in sums(groups)]
        lane = track.hops([track.total(before), *map(track.total_box, landings)], lengths, HOP_LENGTH)
        return [
            Figure(dice, deal.say("practice.groups_alt", groups=groups)),
            elements.to_answer(deal.say, lane, deal.words("hops_alt", before=before), *chain(*hops)),
        ]

    value = {"sums": sums(groups), "totals": landings}
    return Problem(deal, (before, groups), scored.facts | {"hops": hops}, draw, value, uses={before})


@on_groups()
def hidden_points(deal: AnyDeal) -> Problem:
    """From two totals, back to the points between them, and then to a die that is hidden."""
    scored = any_scored(deal)
    *seen, hidden = scored.roll

    def draw() -> list[Block]:
        dice = elements.with_one_hidden(seen, hidden, USUAL_DIE, deal.say, deal.maths.die)
        return [_sum(deal, scored, "points"), dice]

    facts, value = scored.facts | {"seen": sum(seen), "hidden": hidden}, {"points": scored.points, "die": hidden}
    return Problem(deal, (scored.before, hand(*seen), hidden), facts, draw, value, uses={hidden})


@on_groups()
def running_total(deal: AnyDeal, gap: Gap) -> Problem:
    """total + dice = total, with a box for one of them."""
    scored = any_scored(deal)
    slips = {"before": scored.after + scored.points, "points": scored.before + scored.after, "after": scored.points}
    return _one_number(deal, scored, gap, slips[gap], lambda: [_sum(deal, scored, gap)])


@on_groups()
def add_points(deal: AnyDeal) -> Problem | None:
    """One hop along the track. Past the first level, the ones always make a new ten."""
    scored = any_scored(deal)
    if deal.level > SUPPORT and scored.before % 10 + scored.points % 10 < 10:
        return None

    def draw() -> list[Block]:
        stops, length = [track.total(scored.before), track.total_box(scored.after)], f"+{scored.points}"
        return [deal.figure(track.hops(stops, [art.sign(length, bold=True)], 40), scored.facts, scored.after)]

    return _one_number(deal, scored, "after", scored.after - 1, draw)


@on_groups()
def ten_and_more(deal: AnyDeal) -> Problem | None:
    """A string of sums, in which the first helps with the others."""
    scored = any_scored(deal)
    before, lengths = scored.before, [10, 11, scored.points]
    if before % 10 == 0 or not 11 < scored.points < 20:
        return None
    rows = (equation(track.total(before), "+", sign(each), "=", track.total_box(before + each)) for each in lengths)
    facts = scored.facts | {"added": lengths, "ten_on": before + 10, "ones": scored.points - 10}
    return deal.on_a_slide(stack(rows, gap=3), facts)


@on_groups()
def new_total(deal: AnyDeal) -> Problem | None:
    """A vote. One wrong choice adds only the last group, and the other counts the square that the counter is on."""
    scored = any_scored(deal)
    if scored.points <= 10 or not (ways := in_two_groups(scored.roll)):
        return None
    groups = deal.rng.choice(ways)
    last_only, one_short = scored.before + last_sum(groups), scored.after - 1
    if last_only == one_short:
        return None
    shown = deal.shuffled([scored.after, last_only, one_short])
    over, right = equation(track.total(scored.before), "+", rings(groups, USUAL_DIE), gap=3), shown.index(scored.after)
    facts = scored.facts | {"groups": groups, "sums": sums(groups), "shown": shown, "letter": LETTERS[right]}
    picture = stack([over, choices.in_a_row([art.padded(track.total(each), 28) for each in shown], right)], gap=3)
    return deal.on_a_slide(picture, facts | {"last_only": last_only, "one_short": one_short})


@on_groups()
def count_up(deal: AnyDeal) -> Problem | None:
    """The points between two totals. The answer's slide hops by way of the next ten."""
    scored = any_scored(deal)
    ten, step = scored.before + -scored.before % 10, 45
    if not scored.before < ten < scored.after:
        return None
    before, by_way_of, after = map(track.total, (scored.before, ten, scored.after))
    lengths = [ten - scored.before, scored.after - ten]
    hops = track.hops([before, by_way_of, after], [with_answers(answer_only(f"+{each}")) for each in lengths], step)
    bare = track.lane([before, after], 2 * step).standing(hops.width / 2, hops.height)
    lane = Picture(hops.width, hops.height, [bare], answers=[Place(0, 0, hops)])
    picture = stack([_sum(deal, scored, "points").picture, lane], gap=3)
    return deal.on_a_slide(picture, scored.facts | {"ten": ten, "hops": lengths})


def _sum(deal: AnyDeal, scored: Scored, gap: Gap) -> Figure:
    shown = {
        "before": track.total(scored.before),
        "points": dice_picture(scored.roll, 8),
        "after": track.total(scored.after),
    }
    before, points, after = (shown | {gap: track.total_box(scored.facts[gap])}).values()
    alt = deal.words(f"no_{gap}_alt", **scored.facts)
    return elements.to_answer(deal.say, equation(before, "+", points, "=", after), alt, scored.facts[gap])


def _one_number(deal: AnyDeal, scored: Scored, gap: Gap, slip: int, draw: Callable[[], list[Block]]) -> Problem:
    answer, facts = scored.facts[gap], scored.facts | {"slip": slip}
    return Problem(deal, (scored.before, scored.points), facts, draw, answer, uses={scored.before, ("answer", answer)})
