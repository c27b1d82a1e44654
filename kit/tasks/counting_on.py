"""Counting on and back: steps of one and ten, and points that are added to a running total."""

from collections.abc import Callable, Hashable
from itertools import accumulate, chain, pairwise
from typing import Literal, NamedTuple

from kit.engine.steps import Facts
from kit.maths.dice import Roll, throw
from kit.maths.groups import DICE, last_sum, sums
from kit.maths.worth import PLAIN, Worth
from kit.page.answers import with_answers
from kit.page.blocks import Block, Figure, Strip
from kit.page.shapes import Picture, Place, side_by_side, stack
from kit.pictures import art, choices, elements, track
from kit.pictures.choices import LETTERS
from kit.pictures.dice import USUAL_DIE
from kit.pictures.equations import NARROW_BOX, answer_only, blank_die, cards, equation, sign
from kit.pictures.groups import groups_alt, rings
from kit.pictures.number_line import number_line
from kit.pictures.worth import valued_dice
from kit.tasks.groups import for_the_class, four_dice, in_two_groups, on_groups, to_answer, worth_of
from kit.tasks.place_value import HUNDRED, number_box, on_digits, swappable
from kit.teaching.levels import STRETCH, SUPPORT
from kit.teaching.practice import HALF, THIRD, AnyDeal, Problem

Gap = Literal["before", "points", "after"]  # Which number of a running total is to be found.

LINE_START, LINE_SPARE = 5, 6  # The first level's totals end this far past the highest roll. More would crowd them.
LOW_TOTAL = 20  # Past the first level, totals start here if there is room.
HIGHEST_TOTAL = 100
HOP_LENGTH = 31.0
TEN = 10  # In pips. No hop at the first level is longer.


@on_digits(width=THIRD, later_width=HALF)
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
    facts = {"start": start, "stops": stops, "slip": slip}
    return Problem(deal, (start, *steps), facts, draw, stops, uses={start, *stops})


class Scored(NamedTuple):
    """A total, and some dice whose points are added to it."""

    before: int
    roll: Roll
    worth: Worth = PLAIN

    @property
    def points(self) -> int:
        return sum(self.roll)

    @property
    def after(self) -> int:
        return self.before + self.points

    @property
    def pips(self) -> dict[str, int]:
        return {"before": self.before, "points": self.points, "after": self.after}

    @property
    def identity(self) -> tuple[int, int]:
        return self.before, self.points

    @property
    def facts(self) -> Facts:
        return {"roll": self.roll} | {name: self.worth.of(pips) for name, pips in self.pips.items()}


def on_the_line(deal: AnyDeal) -> range:
    return range(LINE_START, DICE * max(deal.maths.die) + LINE_SPARE + 1)


def any_scored(deal: AnyDeal) -> Scored:
    """A total and a roll. The new total is on the first level's number line, or later within the maths' `highest`."""
    roll, highest, worth = throw(four_dice(deal), deal.rng), on_the_line(deal)[-1], worth_of(deal)
    if deal.level > SUPPORT:
        finish = int(deal.maths.highest / worth.pip) if deal.maths.highest else HIGHEST_TOTAL
        highest = max(highest, min(finish, HIGHEST_TOTAL))
    lowest = LOW_TOTAL if highest >= LOW_TOTAL + max(deal.maths.die) * DICE else LINE_START
    return Scored(deal.rng.randint(lowest, highest - sum(roll)), roll, worth)


def totals_line(deal: AnyDeal) -> list[Block]:
    return [number_line(on_the_line(deal), deal.say, worth=worth_of(deal))]


@on_groups(shown_done=True, support=totals_line)
def hop_along(deal: AnyDeal) -> Problem | None:
    """Two groups of dice are added one after the other."""
    scored = any_scored(deal)
    longest = TEN * scored.worth.stride if deal.level == SUPPORT else scored.points
    if not (ways := [groups for groups in in_two_groups(scored.roll) if last_sum(groups) <= longest]):
        return None
    groups, worth = deal.rng.choice(ways), scored.worth
    before, *landings = accumulate(sums(groups), initial=scored.before)
    hops = list(zip(sums(groups), landings, strict=True))

    def draw() -> list[Block]:
        ringed = [art.ringed(valued_dice(each, 8.5, worth)) for each in groups]
        step = max(HOP_LENGTH, sum(each.width for each in ringed) / 2 + 2)
        dice = side_by_side((art.padded(each, step) for each in ringed), gap=0)
        lengths = [equation("+", track.sum_box(each, worth), gap=1) for each in sums(groups)]
        stops = [track.total(before, worth), *(track.total_box(each, worth) for each in landings)]
        alt = deal.words("hops_alt", before=worth.of(before))
        return [
            Figure(dice, groups_alt(groups, deal.say, worth)),
            to_answer(deal, track.hops(stops, lengths, step), alt, *chain(*hops)),
        ]

    value = {"sums": worth.of_each(sums(groups)), "totals": worth.of_each(landings)}
    facts = scored.facts | {"hops": worth.of_groups(hops)}
    uses = {("last hop", last_sum(groups)), *_sums_asked(scored, landings[0])}
    return Problem(deal, scored.identity, facts, draw, value, uses=uses)


@on_groups(support=totals_line)
def ten_first(deal: AnyDeal) -> Problem | None:
    """Points in the teens are added as a hop of ten, and then the rest."""
    if not (scored := _in_the_teens(deal)):
        return None
    worth, rest, ten_on = scored.worth, scored.points - TEN, scored.before + TEN
    facts = scored.facts | {"ten": worth.of(TEN), "ten_on": worth.of(ten_on), "rest": worth.of(rest)}

    def draw() -> list[Block]:
        stops = [track.total(scored.before, worth), *(track.total_box(each, worth) for each in (ten_on, scored.after))]
        lengths = [equation("+", each, gap=1) for each in (track.given_sum(TEN, worth), track.sum_box(rest, worth))]
        asked = equation(worth.written(scored.before), "+", worth.written(scored.points))
        picture = stack([asked, track.hops(stops, lengths, max(HOP_LENGTH, 2 * stops[0].width))], gap=1)
        return [to_answer(deal, picture, deal.words("ten_first_alt", **facts), ten_on, rest, scored.after)]

    value = {"rest": facts["rest"], "totals": worth.of_each([ten_on, scored.after])}
    return Problem(deal, scored.identity, facts, draw, value, uses=_sums_asked(scored, ten_on))


@on_groups()
def hidden_points(deal: AnyDeal) -> Problem:
    """From two totals, back to the points between them, and then to a die that is hidden."""
    scored = any_scored(deal)
    (*seen, hidden), worth = scored.roll, scored.worth

    def draw() -> list[Block]:
        row = side_by_side([valued_dice(seen, USUAL_DIE, worth), blank_die(hidden, USUAL_DIE)], gap=USUAL_DIE * 0.14)
        dice = elements.to_answer(deal.say, row, deal.say("practice.hidden_alt", seen=seen), hidden)
        return [_sum(deal, scored, "points"), dice]

    facts = scored.facts | {"seen": worth.of(sum(seen)), "hidden": worth.of(hidden), "face": hidden}
    facts["is_scaled"] = not worth.is_plain
    value = {"points": facts["points"], "die": hidden}
    return Problem(deal, scored.identity, facts, draw, value, uses={("die", hidden), *_sums_asked(scored)})


@on_groups()
def running_total(deal: AnyDeal, gap: Gap) -> Problem:
    """total + dice = total, with a box for one of them."""
    scored = any_scored(deal)
    slips = {"before": scored.after + scored.points, "points": scored.before + scored.after, "after": scored.points}
    return _one_number(deal, scored, gap, slips[gap], lambda: [_sum(deal, scored, gap)])


@on_groups()
def add_points(deal: AnyDeal) -> Problem | None:
    """One hop along the track, of a length in the teens."""
    if not (scored := _in_the_teens(deal)):
        return None

    def draw() -> list[Block]:
        worth = scored.worth
        stops = [track.total(scored.before, worth), track.total_box(scored.after, worth)]
        length = art.sign(f"+{worth.written(scored.points)}", bold=True)
        return [deal.figure(track.hops(stops, [length], 40), scored.facts, worth.written(scored.after))]

    return _one_number(deal, scored, "after", scored.after - 1, draw)


@for_the_class()
def ten_and_more(deal: AnyDeal) -> Problem | None:
    """A string of sums, in which the first helps with the others."""
    scored = any_scored(deal)
    before, lengths = scored.before, [10, 11, scored.points]
    if before % 10 == 0 or not 11 < scored.points < 20:
        return None
    rows = (equation(track.total(before), "+", sign(each), "=", track.total_box(before + each)) for each in lengths)
    facts = scored.facts | {"added": lengths, "ten_on": before + 10, "ones": scored.points - 10}
    return deal.on_a_slide(stack(rows, gap=3), facts)


@for_the_class()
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


@for_the_class()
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


def _in_the_teens(deal: AnyDeal) -> Scored | None:
    """Past the first level, the ones always make a new ten."""
    scored = any_scored(deal)
    makes_a_ten = scored.before % TEN + scored.points % TEN >= TEN
    return scored if TEN < scored.points < 2 * TEN and (makes_a_ten or deal.level == SUPPORT) else None


def _sums_asked(scored: Scored, *on_the_way: int) -> set[Hashable]:
    """The starting total, the whole sum and that of each hop, whichever way round they are written."""
    hops = [(scored.before, scored.after), *pairwise([scored.before, *on_the_way, scored.after])]
    return {scored.before, *(tuple(sorted([start, stop - start])) for start, stop in hops)}


def _sum(deal: AnyDeal, scored: Scored, gap: Gap) -> Figure:
    worth = scored.worth
    shown = {
        "before": track.total(scored.before, worth),
        "points": valued_dice(scored.roll, 8, worth),
        "after": track.total(scored.after, worth),
    }
    before, points, after = (shown | {gap: track.total_box(scored.pips[gap], worth)}).values()
    alt = deal.words(f"no_{gap}_alt", **scored.facts)
    return to_answer(deal, equation(before, "+", points, "=", after), alt, scored.pips[gap])


def _one_number(deal: AnyDeal, scored: Scored, gap: Gap, slip: int, draw: Callable[[], list[Block]]) -> Problem:
    answer, facts = scored.facts[gap], scored.facts | {"slip": scored.worth.of(slip)}
    return Problem(deal, scored.identity, facts, draw, answer, uses={("answer", answer), *_sums_asked(scored)})
