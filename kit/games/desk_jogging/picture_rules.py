"""The rules in six pictures: a first turn, and then a miss."""

from functools import partial

from kit.games.desk_jogging.plays import faces, sample_turn
from kit.games.desk_jogging.rules import DICE, Rules
from kit.games.desk_jogging.world import high_jump
from kit.maths.dice import Die, Roll
from kit.maths.groups import Groups, sums
from kit.page import curves
from kit.page.blocks import Figure, Say
from kit.page.shapes import Ink, Label, Pen, Picture, Place, Rect, Shape, side_by_side, stack
from kit.pictures import art, track
from kit.pictures.dice import dice_picture
from kit.pictures.equations import sign
from kit.pictures.groups import with_sums
from kit.teaching.equipment import PictureRules, RuleStep

DIE = 6.0
SQUARE = 9.0
COUNTER = 7.4
RING = 0.9
STEP_UP = 1.5

small_sign = partial(art.sign, bold=True)


def picture_rules(rules: Rules, say: Say) -> PictureRules:
    # The dice that are kept and those of the second roll are the sample turn's.
    kept, others, then, missed = (faces(rules, each) for each in ((2, 4), (5, 6), (1, 2), (1,) * DICE))
    groups, die = sample_turn(rules).move.groups, rules.maths.die
    totals, points = sums(groups), sum(kept + then)
    too_high = max(totals[-1], sum(missed))
    after = rules.after_a_miss(too_high)

    def step(name: str, picture: Picture, **facts: object) -> RuleStep:
        return RuleStep(say(f"pictures.{name}"), Figure(picture, say(f"pictures.{name}_alt", **facts)))

    first = [with_sums(groups[:1], DIE, small_sign, die), sign(">"), high_jump(0), art.tick()]
    last = [*map(sign, totals[:-1]), art.ringed(art.padded(sign(totals[-1]), 5)), art.arrow(), high_jump(totals[-1])]
    miss = [_too_low(missed, die), high_jump(too_high), art.arrow(5), high_jump(after)]
    steps = [
        step("keep", _keeping(kept, others, then, die), roll=kept + others, kept=kept, then=then),
        step("group", _rising(groups, die), sums=totals),
        step("first", side_by_side(first, 2.5), first=totals[0], to_beat=0),
        step("score", _scoring(totals), sums=totals, points=points),
        step("last", side_by_side(last, 2.5), to_beat=totals[-1]),
        step("miss", side_by_side(miss, 1.4), total=sum(missed), to_beat=too_high, after=after),
    ]
    return PictureRules(say("pictures.goal"), steps, say("pictures.to_say", sums=totals, points=points))


def _keeping(kept: Roll, others: Roll, then: Roll, die: Die) -> Picture:
    """Kept dice lie in a dashed place, as on the mat. The others are rolled, and join them."""
    first, second = (art.ringed(dice_picture(dice, DIE, die), RING, art.GHOST) for dice in (kept, kept + then))
    loose = Place(first.width + 2, RING, dice_picture(others, DIE, die))
    below, pen = first.height + 1, Pen(Ink.ACCENT, width=0.5)
    x, end = loose.x + loose.picture.width + 1.5, below + second.height / 2
    again = curves.smooth(((x, first.height / 2), (x + 4.5, below - 0.5), (x + 1, end)), pen)
    shapes = [Place(0, 0, first), loose, Place(0, below, second), again, *art.pointing((x + 1, end), (x - 1, end), pen)]
    return Picture(x + 5, below + second.height, shapes)


def _rising(groups: Groups, die: Die) -> Picture:
    """Each group stands higher than the one before."""
    shapes: list[Shape] = []
    x, gap, rise = 0.0, 2.8, (len(groups) - 1) * STEP_UP
    for n, group in enumerate(groups):
        picture, y = with_sums((group,), DIE, small_sign, die), rise - n * STEP_UP
        if n:
            shapes.append(Label(x - gap / 2, y + picture.height - 1.6, "<", bold=True))
        shapes.append(Place(x, y, picture))
        x += picture.width + gap
    return Picture(x - gap, rise + picture.height, shapes)


def _scoring(totals: list[int]) -> Picture:
    """The groups' sums are added, and a counter moves that far from 0."""
    terms = [term for total in totals for term in ("+", total)][1:]
    added = side_by_side(map(small_sign, [*terms, "=", sum(totals)]), 1.2)
    left = _on_the_track(0, art.player_mark(0, COUNTER, art.GHOST), Ink.DARK)
    reached = _on_the_track(sum(totals), art.player_mark(0, COUNTER), art.ON_A_PLAYER[0])
    return stack([added, side_by_side([left, art.arrow(9), reached])], gap=1.2)


def _on_the_track(score: int, counter: Picture, ink: Ink) -> Picture:
    middle, square = SQUARE / 2, Rect(0, 0, SQUARE, SQUARE, Pen(track.CLAY_EDGE, track.CLAY))
    number = Label(middle, middle, str(score), bold=True, ink=ink)
    return Picture(SQUARE, SQUARE, [square, counter.centred(middle, middle), number])


def _too_low(dice: Roll, die: Die) -> Picture:
    pairs = [dice_picture(pair, 4.6, die) for pair in (dice[:2], dice[2:])]
    return stack([*pairs, side_by_side([small_sign(sum(dice)), art.blocked(4)], 1)], gap=0.6)
