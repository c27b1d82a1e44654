"""An investigation that fills a page: every way to group one roll so that the sums go up. A new way has new sums."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from kit.maths.dice import ways
from kit.maths.groups import Groups, Hand, different_sums, groupings, last_sum, sums
from kit.page.answers import with_answers
from kit.page.blocks import Blank, Block, Columns, Figure, Panel, Strip, Text, Together
from kit.page.shapes import Picture, Rect, Size, side_by_side, solid, stack
from kit.pictures import art, elements, track
from kit.pictures.dice import dice_figure
from kit.pictures.equations import sign
from kit.pictures.groups import rings
from kit.remembering import remembered
from kit.tasks.groups import DICE, four_dice, in_groups, on_groups, suits_the_level, way
from kit.teaching.levels import STRETCH
from kit.teaching.practice import WHOLE, AnyDeal, Problem

FEW_WAYS, SOME_WAYS, MANY_WAYS = range(5, 6), range(8, 10), range(10, 15)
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


def rolls_of_few_ways(deal: AnyDeal) -> list[Hand]:
    return _rolls_of(deal, FEW_WAYS)


def rolls_of_many_ways(deal: AnyDeal) -> list[Hand]:
    return _rolls_of(deal, MANY_WAYS if deal.level == STRETCH else SOME_WAYS)


@on_groups(pool=rolls_of_few_ways, width=WHOLE)
def fill_the_ways(deal: AnyDeal, dice: Hand) -> Problem:
    """There are empty dice in the shape of each way."""
    found = _ways_of(dice)

    def draw() -> list[Block]:
        in_all, lowest = _to_count(deal, "ways_in_all", len(found)), min(map(last_sum, found))
        roll = dice_figure(dice, deal.say, ROLL_DIE)
        return [roll, *_frames(deal, found), in_all, _to_count(deal, "lowest_last_sum", lowest)]

    return Problem(deal, dice, {"ways": different_sums(found)}, draw, different_sums(found))


@on_groups(pool=rolls_of_many_ways, width=WHOLE)
def all_the_ways(deal: AnyDeal, dice: Hand) -> Problem:
    """There are hurdles for the sums of each way, and some to spare."""
    found = _ways_of(dice)

    def draw() -> list[Block]:
        rows = [_places(deal, size, in_groups(found, size)) for size in PLACES]
        in_all = _to_count(deal, "ways_in_all", len(found))
        return [dice_figure(dice, deal.say, ROLL_DIE), *rows, in_all, *_to_explain(deal, dice, found)]

    return Problem(deal, dice, {"ways": different_sums(found)}, draw, different_sums(found))


def _rolls_of(deal: AnyDeal, so_many: range) -> list[Hand]:
    """Before the last level, no two ways have the same sums, so that a child need not wonder if they count as one."""
    rolls = (dice for dice in ways(four_dice(deal)) if len(_ways_of(dice)) in so_many and suits_the_level(deal, dice))
    return [dice for dice in rolls if deal.level == STRETCH or len(_ways_of(dice)) == len(groupings(dice))]


def _ways_of(dice: Hand) -> list[Groups]:
    """One for each set of sums, with the fewest groups first."""
    by_sums = {tuple(sums(groups)): groups for groups in groupings(dice)}
    return sorted(by_sums.values(), key=lambda groups: (len(groups), sums(groups)))


def _to_count(deal: AnyDeal, block: str, answer: int) -> Strip:
    return Strip([Text(deal.words(block)), elements.box_figure(deal.say, answer=answer)])


def _frames(deal: AnyDeal, found: Sequence[Groups]) -> list[Block]:
    """Empty dice in the shape of each way, the first of them filled in. Four groups of one die cannot be made."""
    (one_group, done, *others), singles = found, ((0,),) * DICE

    def to_fill(groups: Groups, picture: Picture, answer: str) -> Figure:
        return Figure(picture, deal.words("frame_alt", sizes=[*map(len, groups)]), answer_alt=answer)

    empty = _frame(singles)
    crossed_out = replace(empty, answers=[art.blocked(9).centred(empty.width / 2, empty.height / 2)])
    frames = [
        Figure(with_answers(_frame(done)), deal.words("frame_done_alt", groups=done, sums=sums(done))),
        *(to_fill(groups, _frame(groups), way(deal.say, groups)) for groups in (one_group, *others)),
        to_fill(singles, crossed_out, deal.words("no_way")),
    ]
    panels = [Panel([replace(each, align="centre")], look="plain" if n else "tinted") for n, each in enumerate(frames)]
    return [Columns([[each] for each in panels[n : n + ACROSS]], [0] * ACROSS) for n in range(0, len(panels), ACROSS)]


def _frame(groups: Groups) -> Picture:
    """Boxes for each group's dice, over a box for its sum. A face of 0 stands for one that has no answer."""
    columns = []
    for group in groups:
        dice = side_by_side((art.writing_box(art.WRITING_HEIGHT, answer=face or "") for face in group), gap=1.2)
        columns.append(stack([art.ringed(dice), art.writing_box(track.STOP, answer=sum(group) or "")], gap=2))
    row = side_by_side(columns, gap=BETWEEN_RINGS)
    y = row.height - art.WRITING_HEIGHT / 2
    signs = [sign("<").centred(sum(pair) / 2, y) for pair in pairwise(art.middles(columns, BETWEEN_RINGS))]
    return Picture(row.width, row.height, [*row.shapes, *signs])


def _places(deal: AnyDeal, size: int, found: Sequence[Groups]) -> Together:
    """Hurdles for the ways that have this many groups, and a box to count them."""
    alt, clay = deal.words("empty_hurdles_alt", hurdles=size), _track(size)
    used = [Figure(_answered(groups), alt, answer_alt=way(deal.say, groups), behind=clay) for groups in found]
    spare = [Figure(_hurdles(("",) * size), alt, behind=clay)] * (PLACES[size] - len(found))
    heading, count = Text(deal.words("in_groups", groups=size), "subheading"), _to_count(deal, "ways", len(found))
    row = Columns([[heading, count], [Strip([*used, *spare], BETWEEN_TRACKS)]], [HEADING, 0], narrowest=0, centred=True)
    return Together([row], gap=2, ruled=True, is_a_row=True)


@remembered
def _hurdles(answers: tuple[str, ...]) -> Picture:
    """A rising row, with room for the track under it."""
    boards = [art.writing_box(art.WRITING_HEIGHT, answer=each) for each in answers]
    row = track.rising([track.hurdle(board, LEGS * place) for place, board in enumerate(boards, 1)], BETWEEN_HURDLES)
    width, ground = LONG_TRACK if len(answers) == DICE else TRACK.width, HEADROOM + row.height
    return Picture(width, ground - FEET + TRACK.height, [row.standing(width / 2, ground)])


def _answered(groups: Groups) -> Picture:
    """An answered sheet writes the sums on the hurdles, and draws the dice on the track."""
    row = _hurdles(tuple(map(str, sums(groups))))
    dice = rings(groups, KEY_DIE, gap=3).standing(row.width / 2, row.height)
    return Picture(row.width, row.height, row.shapes, answers=[dice])


@remembered
def _track(size: int) -> Picture:
    row = _hurdles(("",) * size)
    clay = Rect(0, row.height - TRACK.height, row.width, TRACK.height, solid(track.CLAY), 2)
    return Picture(row.width, row.height, [clay], shared=True)


def _to_explain(deal: AnyDeal, dice: Hand, found: Sequence[Groups]) -> list[Block]:
    if twin := next((face for face in dice if dice.count(face) > 1), None):
        return [Text(deal.words("why_not_four")), Blank(answer=deal.words("equal_dice", face=twin))]
    firsts = [sums(groups)[0] for groups in found if len(groups) == 2]
    reason = deal.words("under_half", firsts=firsts, total=sum(dice))
    return [Text(deal.words("how_do_you_know")), Blank(answer=reason)]
