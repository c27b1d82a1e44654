"""The rules in six pictures: a first turn, and then a miss."""

from collections.abc import Iterable
from functools import partial

from kit.games.desk_jogging.plays import faces, sample_turn
from kit.games.desk_jogging.rules import Rules
from kit.games.desk_jogging.world import high_jump
from kit.maths.dice import TEN_SIDED, Die, Roll
from kit.maths.groups import DICE, Groups, Hand, groupings, hand, sums
from kit.maths.worth import Worth
from kit.page import curves
from kit.page.blocks import Figure, Say
from kit.page.shapes import (
    Ink,
    Label,
    Pen,
    Picture,
    Place,
    Rect,
    Shape,
    digits_height,
    digits_width,
    side_by_side,
    stack,
)
from kit.pictures import art, track
from kit.pictures.dice import dice_picture
from kit.pictures.equations import equation, sign
from kit.pictures.groups import with_sums
from kit.pictures.worth import in_the_formula, valued_die
from kit.teaching.equipment import RULE_PICTURE, PictureRules, RuleStep

DIE = 6.0
SQUARE = 9.0
COUNTER = 7.4
RING = 0.9
LEEWAY = 1.0  # In a picture's height.
STEP_UP = 1.5

small_sign = partial(art.sign, bold=True)


def picture_rules(rules: Rules, say: Say) -> PictureRules:
    # The dice that are kept and those of the second roll are the sample turn's.
    kept, others, then, missed = (faces(rules, each) for each in ((2, 4), (5, 6), (1, 2), (1,) * DICE))
    worth, die = rules.worth, rules.worth.die
    # Longer numbers leave room for only two groups.
    is_short = worth.is_plain and max(kept) in TEN_SIDED
    groups = sample_turn(rules).move.groups if is_short else _two_groups(hand(*kept, *then))
    totals, points = sums(groups), sum(kept + then)
    too_high = max(totals[-1], sum(missed))
    after = rules.after_a_miss(too_high)

    def step(name: str, picture: Picture, **facts: object) -> RuleStep:
        return RuleStep(say(f"pictures.{name}"), Figure(picture, say(f"pictures.{name}_alt", **facts)))

    of, scored = worth.of, {"sums": worth.of_each(totals), "points": worth.of(points)}
    if worth.is_plain:
        first = [summed(groups[:1], DIE, worth), sign(">"), high_jump(0), art.tick()]
        grouping = [
            step("group", _rising(groups, worth), sums=totals),
            step("first", side_by_side(first, 2.5), first=totals[0], to_beat=0),
        ]
    else:
        pair = groups[-1][:2]
        grouping = [
            step("worth", _added(pair, worth, say), dice=pair, worths=worth.of_each(pair), total=of(sum(pair))),
            step("go_up", _going_up(totals, worth), sums=scored["sums"], to_beat=of(0)),
        ]
    miss = _missing(missed, too_high, after, worth)
    steps = [
        step("keep", _keeping(kept, others, then, die), roll=kept + others, kept=kept, then=then),
        *grouping,
        step("score", _scoring(totals, worth), **scored),
        step("last", _last(totals, worth), to_beat=of(totals[-1])),
        step("miss", miss, total=of(sum(missed)), to_beat=of(too_high), after=of(after)),
    ]
    return PictureRules(say("pictures.goal"), steps, say("pictures.to_say", **scored))


def summed(groups: Groups, size: float, worth: Worth) -> Picture:
    """Each group over its sum."""
    return with_sums(groups, size, lambda pips: small_sign(worth.written(pips)), worth)


def worth_of_a_die(face: int, size: float, worth: Worth, say: Say) -> Figure:
    """10 × die = 40."""
    picture = equation(in_the_formula(face, size, worth, say), small_sign("="), small_sign(worth.written(face)))
    return Figure(picture, say("practice.worth_alt", roll=[face], worths=[worth.of(face)]))


def _two_groups(dice: Hand) -> Groups:
    """Two pairs, if they can be made."""
    return min(reversed(groupings(dice)), key=lambda groups: (len(groups) != 2, len(groups[0]) != 2))


def _first_that_fits(*pictures: Picture) -> Picture:
    """Or else the narrowest."""
    width, height = RULE_PICTURE.width, RULE_PICTURE.height + LEEWAY
    fitting = (each for each in pictures if each.width <= width and each.height <= height)
    return next(fitting, min(pictures, key=lambda each: (each.height > height, each.width)))


def _added(pair: Hand, worth: Worth, say: Say) -> Picture:
    """A group's dice, each inside the formula if there is room, and their sum."""
    total = side_by_side(map(small_sign, ["=", worth.written(sum(pair))]), 1.2)

    def ringed(dice: Iterable[Picture]) -> Picture:
        first, second = dice
        return art.ringed(side_by_side([first, small_sign("+"), second], 0.8), RING)

    inside = ringed(in_the_formula(face, DIE, worth, say) for face in pair)
    over_worths = ringed(valued_die(face, DIE, worth) for face in pair)
    return _first_that_fits(
        side_by_side([inside, total], 1), stack([inside, total], 1), side_by_side([over_worths, total], 1)
    )


def _going_up(totals: list[int], worth: Worth) -> Picture:
    rising = [part for total in totals for part in (small_sign("<"), small_sign(worth.written(total)))]
    start, in_two_lines = high_jump(0, worth), stack([side_by_side(rising[:2], 1), side_by_side(rising[2:], 1)], 0.6)
    return _first_that_fits(side_by_side([start, *rising], 1), side_by_side([start, in_two_lines], 1))


def _last(totals: list[int], worth: Worth) -> Picture:
    *earlier, last = (sign(worth.written(total)) for total in totals)
    ringed, to_beat = art.ringed(art.padded(last, max(5, last.width))), high_jump(totals[-1], worth)
    return _first_that_fits(
        side_by_side([*earlier, ringed, art.arrow(), to_beat], 2.5),
        side_by_side([*earlier, ringed, art.arrow(4), to_beat], 1.2),
        side_by_side([stack([*earlier, ringed], 0.5), art.arrow(4), to_beat], 1),
    )


def _missing(dice: Roll, to_beat: int, after: int, worth: Worth) -> Picture:
    """Dice that are too low, and the number to beat before and after."""
    pairs = [dice_picture(pair, 4.6, worth.die) for pair in (dice[:2], dice[2:])]
    total, blocked = small_sign(worth.written(sum(dice))), art.blocked(4)
    before, then = high_jump(to_beat, worth), high_jump(after, worth)
    with_dice = stack([*pairs, side_by_side([total, blocked], 1)], gap=0.6)
    just_the_sum = stack([total, blocked], 1)
    return _first_that_fits(
        side_by_side([with_dice, before, art.arrow(5), then], 1.4),
        side_by_side([with_dice, before, art.arrow(3.5), then], 0.8),
        side_by_side([just_the_sum, before, art.arrow(3.5), then], 0.8),
        side_by_side([just_the_sum, art.arrow(3.5), then], 1),
    )


def _keeping(kept: Roll, others: Roll, then: Roll, die: Die) -> Picture:
    """Kept dice lie in a dashed place, as on the mat. The others are rolled, and join them."""
    first, second = (art.ringed(dice_picture(dice, DIE, die), RING, art.GHOST) for dice in (kept, kept + then))
    loose = Place(first.width + 2, RING, dice_picture(others, DIE, die))
    below, pen = first.height + 1, Pen(Ink.ACCENT, width=0.5)
    x, end = loose.x + loose.picture.width + 1.5, below + second.height / 2
    again = curves.smooth(((x, first.height / 2), (x + 4.5, below - 0.5), (x + 1, end)), pen)
    dice, height = [Place(0, 0, first), loose, Place(0, below, second)], below + second.height
    with_arrow = Picture(x + 5, height, [*dice, again, *art.pointing((x + 1, end), (x - 1, end), pen)])
    return _first_that_fits(with_arrow, Picture(x - 1.5, height, dice))


def _rising(groups: Groups, worth: Worth) -> Picture:
    """Each group stands higher than the one before."""
    shapes: list[Shape] = []
    x, gap, rise = 0.0, 2.8, (len(groups) - 1) * STEP_UP
    for n, group in enumerate(groups):
        picture, y = summed((group,), DIE, worth), rise - n * STEP_UP
        if n:
            shapes.append(Label(x - gap / 2, y + picture.height - 1.6, "<", bold=True))
        shapes.append(Place(x, y, picture))
        x += picture.width + gap
    return Picture(x - gap, rise + picture.height, shapes)


def _scoring(totals: list[int], worth: Worth) -> Picture:
    """The groups' sums are added, and a counter moves that far from 0."""
    terms = [term for total in totals for term in ("+", worth.written(total))][1:]
    added = side_by_side(map(small_sign, [*terms, "=", worth.written(sum(totals))]), 1.2)
    if not worth.is_plain or sum(totals) >= 100:  # The number would not fit on a counter, which stands beside it.
        reached = side_by_side([art.player_mark(0, 5), _square(worth.written(sum(totals)))], 1)
        in_two_lines = stack([side_by_side(map(small_sign, terms), 1.2), equation(small_sign("="), reached)], gap=0.7)
        moved = side_by_side([_square(worth.written(0)), art.arrow(), reached], 1)
        return _first_that_fits(stack([added, moved], gap=0.7), added, in_two_lines)
    left = _on_the_track(0, art.player_mark(0, COUNTER, art.GHOST), Ink.DARK)
    reached = _on_the_track(sum(totals), art.player_mark(0, COUNTER), art.ON_A_PLAYER[0])
    return stack([added, side_by_side([left, art.arrow(9), reached])], gap=1.2)


def _on_the_track(score: int, counter: Picture, ink: Ink) -> Picture:
    middle, square = SQUARE / 2, Rect(0, 0, SQUARE, SQUARE, Pen(track.CLAY_EDGE, track.CLAY))
    number = Label(middle, middle, str(score), bold=True, ink=ink)
    return Picture(SQUARE, SQUARE, [square, counter.centred(middle, middle), number])


def _square(number: str) -> Picture:
    width, height = max(SQUARE, digits_width(number) + 2), max(SQUARE, digits_height(number) + 1.6)
    square = Rect(0, 0, width, height, Pen(track.CLAY_EDGE, track.CLAY))
    return Picture(width, height, [square, Label(width / 2, height / 2, number, bold=True)])
