"""Day 4's investigation: every way to group one roll, with 0 to beat. A new way has new sums."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from kit.engine.dice import ways
from kit.games.desk_jogging.plays import scored
from kit.games.desk_jogging.practice import drawing
from kit.games.desk_jogging.practice.rolls import FOUR_DICE, different_sums, is_off_the_line, way
from kit.games.desk_jogging.rules import DICE, Groups, Hand, Rules, groupings, last_sum, sums
from kit.games.desk_jogging.types import JoggingDeal, JoggingKind
from kit.games.desk_jogging.week import pictures
from kit.page import art, elements
from kit.page.answers import revealed, with_answers
from kit.page.blocks import Blank, Block, Cell, Columns, Figure, Panel, Say, Strip, Table, Text
from kit.page.shapes import Picture, Place, side_by_side, stack
from kit.teaching.practice import SUPPORT, WHOLE, Problem, pooled_kind

WAYS = {1: range(5, 6), 2: range(8, 10), 3: range(10, 15)}  # By level.
SIZES = range(1, DICE + 1)  # How many groups a way has.
ROWS = 6  # No roll has more ways of one size. There are always this many, so that they do not tell.
ROW_HEIGHT = 15.5
CHART_DIE = 6.0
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
        roll = elements.dice_figure(dice, say, ROLL_DIE)
        if is_supported:
            return [roll, *_frames(found, say), _to_count(say, "ways_in_all", len(found)), _lowest(found, say)]
        return [roll, _chart(found, say), _to_count(say, "ways_in_all", len(found)), *_to_explain(deal, dice, found)]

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


def _chart(found: Sequence[Groups], say: Say) -> Table:
    """A column for each number of groups, so that the pupil's list is a bar chart too."""
    columns = [[groups for groups in found if len(groups) == size] for size in SIZES]

    def cell(column: Sequence[Groups], row: int) -> Cell:
        if row >= len(column):
            return ""
        drawn = revealed(pictures.with_sums(column[row], CHART_DIE, pictures.in_answer_ink))
        return Strip([Figure(drawn, "", answer_alt=way(say, column[row]))], align="centre")

    headings: list[Cell] = [say("practice.in_groups", groups=size) for size in SIZES]
    counts: list[Cell] = [replace(_to_count(say, "ways", len(column)), align="centre") for column in columns]
    rows = [[cell(column, row) for column in columns] for row in range(ROWS)]
    return Table([headings, *rows, counts], [1] * DICE, ROW_HEIGHT)


def _to_explain(deal: JoggingDeal, dice: Hand, found: Sequence[Groups]) -> list[Block]:
    say = deal.say
    if twin := next((face for face in dice if dice.count(face) > 1), None):
        return [Text(say("practice.why_not_four")), Blank(answer=say("practice.equal_dice", face=twin))]
    firsts = [sums(groups)[0] for groups in found if len(groups) == 2]
    reason = say("practice.under_half", firsts=firsts, total=sum(dice))
    return [Text(say("practice.how_do_you_know")), Blank(answer=reason)]


ALL_THE_WAYS: JoggingKind = pooled_kind("all-the-ways", "find-every-way", _pose, _rolls, narrowest=WHOLE)
