"""The rules in six pictures: a first turn, and then a miss."""

from collections.abc import Sequence

from kit.games.desk_jogging.figures import high_jump
from kit.games.desk_jogging.rules import Move, Rules, State
from kit.games.desk_jogging.world import CLAY, CLAY_EDGE
from kit.maths.groups import Groups, Hand, groupings, hand, sums, without
from kit.page import curves
from kit.page.blocks import Figure, Say
from kit.page.shapes import Ink, Label, Pen, Picture, Place, Rect, Shape, side_by_side, stack
from kit.pictures import art
from kit.pictures.dice import dice_picture
from kit.teaching.equipment import PictureRules, RuleStep

# They score less than the lowest target, so the game goes on to the miss under any rules.
FIRST_ROLL, FIRST_KEPT, SECOND_ROLL = (2, 4, 5, 6), (2, 4), (1, 2)
MISSED = (1, 1, 1, 1)
DIE = 6.0
SQUARE = 9.0
COUNTER = 7.4
RING = 0.9
STEP_UP = 1.5
NUMBER = 14


def picture_rules(rules: Rules, say: Say) -> PictureRules:
    start = rules.start()
    keeping = start.after(FIRST_ROLL, Move(FIRST_KEPT))
    dice = hand(*keeping.kept, *SECOND_ROLL)
    groups = groupings(dice, start.to_beat)[0]
    scored = _own_turn_again(keeping.after(SECOND_ROLL, Move(SECOND_ROLL, groups)))
    missed = _own_turn_again(scored.after(MISSED, Move(MISSED)))
    totals, points = sums(groups), scored.scores[0]

    def step(name: str, picture: Picture, **facts: object) -> RuleStep:
        return RuleStep(say(f"pictures.{name}"), Figure(picture, say(f"pictures.{name}_alt", **facts)))

    first = [_group(groups[0]), art.sign(">", NUMBER, True), high_jump(start.to_beat), art.tick()]
    *earlier, highest = (art.sign(total, NUMBER, True) for total in totals)
    last = [*earlier, art.ringed(art.padded(highest, 5)), art.arrow(), high_jump(scored.to_beat)]
    steps = [
        step("keep", _keeping(keeping.kept), roll=FIRST_ROLL, kept=keeping.kept, then=SECOND_ROLL),
        step("group", _rising(groups), sums=totals),
        step("first", side_by_side(first, 2.5), first=totals[0], to_beat=start.to_beat),
        step("score", _scoring(totals, start.scores[0], points), sums=totals, points=points),
        step("last", side_by_side(last, 2.5), to_beat=scored.to_beat),
        step("miss", _missing(scored, missed), total=sum(MISSED), to_beat=scored.to_beat, after=missed.to_beat),
    ]
    return PictureRules(say("pictures.goal"), steps, say("pictures.to_say", sums=totals, points=points))


def _rising(groups: Groups) -> Picture:
    """Each group stands higher than the one before."""
    shapes: list[Shape] = []
    x, gap, rise = 0.0, 2.8, (len(groups) - 1) * STEP_UP
    for n, group in enumerate(groups):
        picture, y = _group(group), rise - n * STEP_UP
        if n:
            shapes.append(Label(x - gap / 2, y + picture.height - 1.6, "<", bold=True))
        shapes.append(Place(x, y, picture))
        x += picture.width + gap
    return Picture(x - gap, rise + picture.height, shapes)


def _own_turn_again(state: State) -> State:
    return state._replace(turns=0)


def _group(dice: Hand) -> Picture:
    return stack([art.ringed(dice_picture(dice, DIE), RING), art.sign(sum(dice), bold=True)], gap=0.4)


def _keeping(kept: Hand) -> Picture:
    """Kept dice lie in a dashed place, as on the mat. The others are rolled, and join them."""
    first = art.ringed(dice_picture(kept, DIE), RING, art.GHOST)
    second = art.ringed(dice_picture((*kept, *SECOND_ROLL), DIE), RING, art.GHOST)
    others = Place(first.width + 2, RING, dice_picture(without(FIRST_ROLL, kept), DIE))
    below, pen = first.height + 1, Pen(Ink.ACCENT, width=0.5)
    x, end = others.x + others.picture.width + 1.5, below + second.height / 2
    again = curves.smooth(((x, first.height / 2), (x + 4.5, below - 0.5), (x + 1, end)), pen)
    shapes = [
        Place(0, 0, first),
        others,
        Place(0, below, second),
        again,
        *art.pointing((x + 1, end), (x - 1, end), pen),
    ]
    return Picture(x + 5, below + second.height, shapes)


def _scoring(totals: Sequence[int], before: int, after: int) -> Picture:
    terms = [art.sign(term, bold=True) for total in totals for term in ("+", total)][1:]
    added = side_by_side([*terms, art.sign("=", bold=True), art.sign(sum(totals), bold=True)], 1.2)
    left = _on_the_track(before, art.player_mark(0, COUNTER, art.GHOST), Ink.DARK)
    reached = _on_the_track(after, art.player_mark(0, COUNTER), art.ON_A_PLAYER[0])
    return stack([added, side_by_side([left, art.arrow(9), reached])], gap=1.2)


def _on_the_track(score: int, counter: Picture, ink: Ink) -> Picture:
    middle = SQUARE / 2
    square, number = (
        Rect(0, 0, SQUARE, SQUARE, Pen(CLAY_EDGE, CLAY)),
        Label(middle, middle, str(score), bold=True, ink=ink),
    )
    return Picture(SQUARE, SQUARE, [square, counter.centred(middle, middle), number])


def _missing(before: State, after: State) -> Picture:
    pairs = stack([dice_picture(MISSED[:2], 4.6), dice_picture(MISSED[2:], 4.6)], gap=0.6)
    too_low = stack([pairs, side_by_side([art.sign(sum(MISSED), bold=True), art.blocked(4)], 1)], gap=0.6)
    return side_by_side([too_low, high_jump(before.to_beat), art.arrow(5), high_jump(after.to_beat)], 1.4)
