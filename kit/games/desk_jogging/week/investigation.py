"""Day 4's investigation: every way to group one roll, with 0 to beat. A new way has new sums."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from kit.games.desk_jogging import figures
from kit.games.desk_jogging.plays import scored
from kit.games.desk_jogging.practice import drawing
from kit.games.desk_jogging.practice.rolls import FOUR_DICE, is_off_the_line, way
from kit.games.desk_jogging.rules import DICE, Rules
from kit.games.desk_jogging.types import JoggingDeal, JoggingKind
from kit.games.desk_jogging.world import CLAY
from kit.maths.dice import ways
from kit.maths.groups import Groups, Hand, different_sums, groupings, last_sum, sums
from kit.page.answers import with_answers
from kit.page.blocks import Blank, Block, Columns, Figure, Panel, Say, Strip, Text, Together
from kit.page.shapes import Picture, Place, Rect, Size, side_by_side, solid, stack
from kit.pictures import art, elements
from kit.pictures.dice import dice_figure
from kit.remembering import remembered
from kit.teaching.practice import SUPPORT, WHOLE, Problem, pooled_kind

WAYS = {1: range(5, 6), 2: range(8, 10), 3: range(10, 15)}  # By level.
PLACES = {1: 2, 2: 6, 3: 6, 4: 2}  # For ways with so many groups. They are the same for any roll, and so do not tell.
HEADING = 30.0  # Its width, beside them.
TRACK = Size(41, 6)  # Under the hurdles of one way.
LONG_TRACK = 64.0  # For four groups.
BETWEEN_TRACKS = 2.0
BETWEEN_HURDLES = 3.8
LEGS = 0.8  # Of the first hurdle, and how much longer each next one's are.
HEADROOM = 1.2
FEET = 0.5  # How far they stand on to the track.
KEY_DIE = 4.2
ROLL_DIE = 14.0
ACROSS = 2
BETWEEN_RINGS = 4.5


def _rolls(rules: Rules, level: int) -> list[Hand]:
    """Before the last level, no two ways have the same sums, so that a child need not wonder if they count as one."""

    def suits(dice: Hand) -> bool:
        legal = groupings(dice, 0)
        count = len(different_sums(legal))
        is_clear = count == len(legal) or level == max(WAYS)
        return count in WAYS[level] and is_clear and not is_off_the_line(level, dice)

    return [dice for dice in ways(FOUR_DICE) if suits(dice)]


def _pose(deal: JoggingDeal, dice: Hand) -> Problem:
    by_sums = {tuple(sums(groups)): groups for groups in groupings(dice, 0)}
    found = sorted(by_sums.values(), key=lambda groups: (len(groups), sums(groups)))
    say, is_supported = deal.say, deal.level == SUPPORT

    def draw() -> list[Block]:
        roll = dice_figure(dice, say, ROLL_DIE)
        if is_supported:
            return [roll, *_frames(found, say), _to_count(say, "ways_in_all", len(found)), _lowest(found, say)]
        rows = [_places(size, [groups for groups in found if len(groups) == size], say) for size in PLACES]
        return [roll, *rows, _to_count(say, "ways_in_all", len(found)), *_to_explain(deal, dice, found)]

    return Problem(
        dice,
        {"ways": different_sums(found)},
        draw,
        different_sums(found),
        answers=[scored(deal.rules.start(), dice, groups) for groups in found],
        wording="fill_the_ways" if is_supported else "",
    )


def _to_count(say: Say, words: str, answer: int) -> Strip:
    return Strip([Text(say(f"practice.{words}")), elements.box_figure(say, answer=answer)])


def _lowest(found: Sequence[Groups], say: Say) -> Strip:
    return _to_count(say, "lowest_last_sum", min(last_sum(groups) for groups in found))


def _frames(found: Sequence[Groups], say: Say) -> list[Block]:
    """Empty dice in the shape of each way, the first of them filled in. Four groups of one die cannot be made."""
    one_group, done, *others = found
    frames = [
        Figure(with_answers(_frame(done)), say("practice.frame_done_alt", groups=done, sums=sums(done))),
        *(
            Figure(_frame(groups), _frame_alt(say, groups), answer_alt=way(say, groups))
            for groups in (one_group, *others)
        ),
    ]
    singles = _frame(((0,),) * DICE)
    no_way = Picture(singles.width, singles.height, singles.shapes, answers=[_blocked(singles)])
    frames.append(Figure(no_way, _frame_alt(say, ((0,),) * DICE), answer_alt=say("practice.no_way")))
    panels = [Panel([replace(each, align="centre")], look="plain" if n else "tinted") for n, each in enumerate(frames)]
    return [Columns([[each] for each in panels[n : n + ACROSS]], [0] * ACROSS) for n in range(0, len(panels), ACROSS)]


def _frame(groups: Groups) -> Picture:
    """A face of 0 has no answer."""
    columns = []
    for group in groups:
        dice = side_by_side((art.writing_box(art.WRITING_HEIGHT, answer=face or "") for face in group), gap=1.2)
        columns.append(stack([art.ringed(dice), art.writing_box(drawing.BOX, answer=sum(group) or "")], gap=2))
    row = side_by_side(columns, gap=BETWEEN_RINGS)
    y = row.height - art.WRITING_HEIGHT / 2
    signs = [drawing.sign("<").centred(sum(pair) / 2, y) for pair in pairwise(drawing.middles(columns, BETWEEN_RINGS))]
    return Picture(row.width, row.height, [*row.shapes, *signs])


def _blocked(frame: Picture) -> Place:
    return art.blocked(9).centred(frame.width / 2, frame.height / 2)


def _frame_alt(say: Say, groups: Groups) -> str:
    return say("practice.frame_alt", sizes=[len(group) for group in groups])


def _places(size: int, found: Sequence[Groups], say: Say) -> Together:
    """Hurdles for the ways that have this many groups, and a box to count them."""
    alt, track = say("practice.empty_hurdles_alt", hurdles=size), _track(size)
    used = [Figure(_answered(groups), alt, answer_alt=way(say, groups), behind=track) for groups in found]
    spare = [Figure(_hurdles(("",) * size), alt, behind=track)] * (PLACES[size] - len(found))
    heading, count = Text(say("practice.in_groups", groups=size), "subheading"), _to_count(say, "ways", len(found))
    row = Columns([[heading, count], [Strip([*used, *spare], BETWEEN_TRACKS)]], [HEADING, 0], narrowest=0, centred=True)
    return Together([row], gap=2, ruled=True, is_a_row=True)


@remembered
def _hurdles(answers: tuple[str, ...]) -> Picture:
    """A rising row, with room for the track under it."""
    boards = [art.writing_box(art.WRITING_HEIGHT, answer=each) for each in answers]
    hurdles = [figures.hurdle(board, LEGS * place) for place, board in enumerate(boards, 1)]
    width, ground = LONG_TRACK if len(answers) == DICE else TRACK.width, HEADROOM + hurdles[-1].height
    left = (width - side_by_side(boards, BETWEEN_HURDLES).width) / 2
    middles = drawing.middles(boards, BETWEEN_HURDLES, left)
    shapes = [hurdle.standing(x, ground) for hurdle, x in zip(hurdles, middles, strict=True)]
    shapes += [drawing.sign("<").centred(sum(pair) / 2, (HEADROOM + ground) / 2) for pair in pairwise(middles)]
    return Picture(width, ground - FEET + TRACK.height, shapes)


def _answered(groups: Groups) -> Picture:
    """An answered sheet writes the sums on the hurdles, and draws the dice on the track."""
    row = _hurdles(tuple(map(str, sums(groups))))
    dice = figures.rings(groups, KEY_DIE, gap=3).standing(row.width / 2, row.height)
    return Picture(row.width, row.height, row.shapes, answers=[dice])


@remembered
def _track(size: int) -> Picture:
    row = _hurdles(("",) * size)
    clay = Rect(0, row.height - TRACK.height, row.width, TRACK.height, solid(CLAY), 2)
    return Picture(row.width, row.height, [clay], shared=True)


def _to_explain(deal: JoggingDeal, dice: Hand, found: Sequence[Groups]) -> list[Block]:
    say = deal.say
    if twin := next((face for face in dice if dice.count(face) > 1), None):
        return [Text(say("practice.why_not_four")), Blank(answer=say("practice.equal_dice", face=twin))]
    firsts = [sums(groups)[0] for groups in found if len(groups) == 2]
    reason = say("practice.under_half", firsts=firsts, total=sum(dice))
    return [Text(say("practice.how_do_you_know")), Blank(answer=reason)]


ALL_THE_WAYS: JoggingKind = pooled_kind("all-the-ways", "find-every-way", _pose, _rolls, narrowest=WHOLE)
