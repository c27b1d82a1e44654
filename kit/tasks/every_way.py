"""An investigation that fills a page: every way to group one roll so that the sums go up. A new way has new sums."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from kit.maths.dice import SIX_SIDED
from kit.maths.groups import DICE, Groups, Hand, different_sums, groupings, last_sum, likely_hands, sums
from kit.maths.worth import Worth
from kit.messages import Message
from kit.page.answers import answered, with_answers
from kit.page.blocks import Blank, Block, Columns, Figure, Panel, Strip, Text, Together
from kit.page.shapes import Picture, Rect, Size, side_by_side, solid, stack
from kit.pictures import art, elements, track
from kit.pictures.equations import sign
from kit.pictures.groups import KEY_DIE, rings
from kit.pictures.worth import valued_figure
from kit.remembering import remembered
from kit.tasks.groups import WIDEST_OF_FOUR, four_dice, in_groups, suits_the_level, to_answer, way, worth_of
from kit.teaching.levels import STRETCH
from kit.teaching.practice import WHOLE, AnyDeal, Problem, task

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
ROLL_DIE = 14.0
ACROSS = 2
BETWEEN_RINGS = 4.5


def needs_short_numbers(deal: AnyDeal) -> Message | None:
    return Message("problems.long_sums") if track.sum_box(None, worth_of(deal)).width > WIDEST_OF_FOUR else None


def rolls_of_few_ways(deal: AnyDeal) -> list[Hand]:
    """None can be put in four groups, which is the way to cross out."""
    return [dice for dice in _rolls_of(deal, FEW_WAYS) if not in_groups(groupings(dice), DICE)]


def rolls_of_many_ways(deal: AnyDeal) -> list[Hand]:
    rolls = _rolls_of(deal, MANY_WAYS if deal.level == STRETCH else SOME_WAYS)
    return [dice for dice in rolls if all(len(in_groups(_ways_of(dice), n)) <= most for n, most in PLACES.items())]


@task(unfit=needs_short_numbers, pool=rolls_of_few_ways, width=WHOLE)
def fill_the_ways(deal: AnyDeal, dice: Hand) -> Problem:
    """There are empty dice in the shape of each way."""
    found = _ways_of(dice)

    def draw() -> list[Block]:
        in_all, lowest = _to_count(deal, "ways_in_all", len(found)), min(map(last_sum, found))
        roll, box = valued_figure(dice, deal.say, worth_of(deal), ROLL_DIE), track.sum_box(lowest, worth_of(deal), 12)
        to_write = Strip([Text(deal.words("lowest_last_sum")), to_answer(deal, box, deal.say("practice.box"), lowest)])
        return [roll, *_frames(deal, found), in_all, to_write]

    value = worth_of(deal).of_groups(different_sums(found))
    return Problem(deal, dice, {"ways": value}, draw, value, uses={dice})


@task(unfit=needs_short_numbers, pool=rolls_of_many_ways, width=WHOLE)
def all_the_ways(deal: AnyDeal, dice: Hand) -> Problem:
    """There are hurdles for the sums of each way, and some to spare. The first way with two groups is done."""
    found = _ways_of(dice)

    def draw() -> list[Block]:
        rows = [_places(deal, size, in_groups(found, size)) for size in PLACES]
        in_all = _to_count(deal, "ways_in_all", len(found))
        roll = valued_figure(dice, deal.say, worth_of(deal), ROLL_DIE)
        return [roll, *rows, in_all, *_to_explain(deal, dice, found)]

    value = worth_of(deal).of_groups(different_sums(found))
    return Problem(deal, dice, {"ways": value}, draw, value, uses={dice})


def _rolls_of(deal: AnyDeal, so_many: range) -> list[Hand]:
    """Before the last level, no two ways have the same sums, so that a child need not wonder if they count as one."""
    every = likely_hands(four_dice(deal))
    rolls = (dice for dice in every if len(_ways_of(dice)) in so_many and suits_the_level(deal, dice))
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
    worth = worth_of(deal)
    done_alt = deal.words("frame_done_alt", groups=worth.of_groups(done), sums=worth.of_each(sums(done)))

    def to_fill(groups: Groups, picture: Picture, answer: str) -> Figure:
        return Figure(picture, deal.words("frame_alt", sizes=[*map(len, groups)]), answer_alt=answer)

    empty = _frame(singles, worth)
    crossed_out = replace(empty, answers=[art.blocked(9).centred(empty.width / 2, empty.height / 2)])
    frames = [
        Figure(with_answers(_frame(done, worth)), done_alt),
        *(to_fill(groups, _frame(groups, worth), way(deal.say, groups, worth)) for groups in (one_group, *others)),
        to_fill(singles, crossed_out, deal.words("no_way")),
    ]
    panels = [Panel([replace(each, align="centre")], look="plain" if n else "tinted") for n, each in enumerate(frames)]
    return [Columns([[each] for each in panels[n : n + ACROSS]], [0] * ACROSS) for n in range(0, len(panels), ACROSS)]


def _frame(groups: Groups, worth: Worth) -> Picture:
    """Boxes for each group's dice, over a box for its sum. Dice that are all 0 stand for a way with no answer."""
    columns = []
    for group in groups:
        faces = (art.writing_box(art.WRITING_HEIGHT, answer=face if any(group) else "") for face in group)
        columns.append(stack([art.ringed(side_by_side(faces, 1.2)), track.sum_box(sum(group) or None, worth)], gap=2))
    row = side_by_side(columns, gap=BETWEEN_RINGS)
    y = row.height - track.sum_box(None, worth).height / 2
    signs = [sign("<").centred(sum(pair) / 2, y) for pair in pairwise(art.middles(columns, BETWEEN_RINGS))]
    return Picture(row.width, row.height, [*row.shapes, *signs])


def _places(deal: AnyDeal, size: int, found: Sequence[Groups]) -> Together:
    """Hurdles for the ways that have this many groups, and a box to count them."""
    worth = worth_of(deal)
    alt, clay = deal.words("empty_hurdles_alt", hurdles=size), _track(size, worth)
    used = [Figure(_answered(each, worth), alt, answer_alt=way(deal.say, each, worth), behind=clay) for each in found]
    if size == 2:
        used[:1] = answered(used[:1])
    spare = [Figure(_hurdles((None,) * size, worth), alt, behind=clay)] * (PLACES[size] - len(found))
    heading, count = Text(deal.words("in_groups", groups=size), "subheading"), _to_count(deal, "ways", len(found))
    row = Columns([[heading, count], [Strip([*used, *spare], BETWEEN_TRACKS)]], [HEADING, 0], narrowest=0, centred=True)
    return Together([row], gap=2, ruled=True, is_a_row=True)


@remembered
def _hurdles(answers: tuple[int | None, ...], worth: Worth) -> Picture:
    """A rising row, with room for the track under it."""
    boards = [track.sum_box(each, worth, art.WRITING_HEIGHT) for each in answers]
    row = track.rising([track.hurdle(board, LEGS * place) for place, board in enumerate(boards, 1)], BETWEEN_HURDLES)
    width = max(LONG_TRACK if len(answers) == DICE else TRACK.width, row.width + 2)
    ground = HEADROOM + row.height
    return Picture(width, ground - FEET + TRACK.height, [row.standing(width / 2, ground)])


def _answered(groups: Groups, worth: Worth) -> Picture:
    """An answered sheet writes the sums on the hurdles. Ordinary dice are small enough to draw on the track."""
    row = _hurdles(tuple(sums(groups)), worth)
    if worth.die != SIX_SIDED:
        return row
    dice = rings(groups, KEY_DIE, gap=3).standing(row.width / 2, row.height)
    return Picture(row.width, row.height, row.shapes, answers=[dice])


@remembered
def _track(size: int, worth: Worth) -> Picture:
    row = _hurdles((None,) * size, worth)
    clay = Rect(0, row.height - TRACK.height, row.width, TRACK.height, solid(track.CLAY), 2)
    return Picture(row.width, row.height, [clay], shared=True)


def _to_explain(deal: AnyDeal, dice: Hand, found: Sequence[Groups]) -> list[Block]:
    worth = worth_of(deal)
    if twins := [face for face in dice if dice.count(face) > 1]:
        return [Text(deal.words("why_not_four")), Blank(answer=deal.words("equal_dice", face=worth.of(twins[0])))]
    firsts = [sums(groups)[0] for groups in found if len(groups) == 2]
    reason = deal.words("under_half", firsts=worth.of_each(firsts), total=worth.of(sum(dice)))
    return [Text(deal.words("how_do_you_know")), Blank(answer=reason)]
