"""Sets a worksheet's problems out in rows, and chooses which to leave off where a page is too small."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import ceil, inf
from typing import NamedTuple

from kit.layout.styles import BESIDE_A_DISC, PANEL_PAD
from kit.maths.signs import NO_BREAK
from kit.page.answers import answered
from kit.page.blocks import Block, Panel, Panels, Say, Strip, Text, Together
from kit.page.walking import centred
from kit.teaching.practice import Problem, Stage

GAP = 2.5
ROUND_A_PICTURE = 2 * PANEL_PAD + 8.6  # With the problem's number.
ROUND_A_LINE = BESIDE_A_DISC + 2.0  # So that its box keeps clear of the next number.
NARROWEST_FOR_WORDS = 60.0
NARROWEST_TO_THINK = 50.0
MOST_BARE, MOST_FRAMED = 4, 4  # To a row.
SHORT_WORD = 9
BARE_ROWS_KEPT = REASONING_KEPT = 2


class Entry(NamedTuple):
    """A problem on a sheet."""

    problem: Problem
    question: str
    number: int | None  # The one that is shown done has none.
    way_to_think: str = ""
    run: int = 0  # Of a sheet that a teacher composed.

    @property
    def stage(self) -> Stage:
        return self.problem.kind.task.stage


class Group(NamedTuple):
    """Problems that share rows: under one instruction, or else each with its own question."""

    entries: Sequence[Entry]
    instruction: str
    is_bare: bool
    across: int

    @property
    def rows(self) -> int:
        return ceil(len(self.entries) / self.across)

    @property
    def fewest_rows(self) -> int:
        """A problem that is shown done keeps one to do, beside it or under it."""
        return 2 if self.across == 1 and not self.entries[0].number else 1


def groups_of(entries: Sequence[Entry], width: float, is_read_aloud: bool) -> Iterator[Group]:
    """Where an adult reads the sheet aloud, no question stands in a panel but a story."""

    def has_an_instruction(alike: Sequence[Entry]) -> bool:
        stage = alike[0].stage
        return stage != Stage.STORY and (len(alike) > 1 or is_read_aloud or stage == Stage.GAME)

    runs = [[*run] for _, run in groupby(entries, key=lambda each: (each.question, each.problem.kind.task.is_bare))]
    for shares_one, some in groupby(runs, key=has_an_instruction):
        if shares_one:
            yield from (_group(run, run[0].question, width) for run in some)
            continue
        alone = [each for run in some for each in run]
        for _, neighbours in groupby(alone, key=lambda each: 2 * _room_for(each, False) + GAP > width):
            yield _group([*neighbours], "", width)


def _group(entries: Sequence[Entry], instruction: str, width: float) -> Group:
    is_bare = bool(instruction) and all(each.problem.kind.task.is_bare and each.number for each in entries)
    narrowest = max(0 if instruction else NARROWEST_FOR_WORDS, *(_room_for(each, is_bare) for each in entries))
    most = max(1, min(int((width + GAP) / (narrowest + GAP)), MOST_BARE if is_bare else MOST_FRAMED))
    most = most if instruction else min(most, 2)
    return Group(entries, instruction, is_bare, ceil(len(entries) / ceil(len(entries) / most)))


def _room_for(entry: Entry, is_bare: bool) -> float:
    task = entry.problem.kind.task
    if task.stage == Stage.GAME:
        return inf
    return max(
        task.width + (ROUND_A_LINE if is_bare else ROUND_A_PICTURE), NARROWEST_TO_THINK * bool(entry.way_to_think)
    )


def set_out(groups: Iterable[Group], width: float, say: Say) -> Iterator[Block]:
    for group in groups:
        if group.instruction:
            is_the_games = group.entries[0].stage == Stage.GAME
            words = say("worksheet.from_the_game", question=group.instruction) if is_the_games else group.instruction
            yield Text(_with_no_lone_word(words), "subheading")
        panels = [_panel(each, group) for each in group.entries]
        if group.is_bare:  # So that a short last row keeps to the columns.
            panels += [Panel([], look="bare")] * (-len(panels) % group.across)
        yield Panels(panels, (width + GAP) / group.across - GAP - 0.01, GAP, instruction=group.instruction)


def _panel(entry: Entry, group: Group) -> Panel:
    blocks = entry.problem.draw()
    if group.is_bare:
        (line,) = blocks
        return Panel(line.items if isinstance(line, Strip) else blocks, entry.number, "bare")
    asks = [] if group.instruction else [Text(_with_no_lone_word(entry.question))]
    if entry.number:
        return Panel([*asks, *centred(blocks)] if asks else [Together(centred(blocks), GAP)], entry.number)
    think = [Text(_with_no_lone_word(entry.way_to_think), align="centre")] if entry.way_to_think else []
    return Panel([*asks, *answered(centred(blocks)), *think], look="tinted")


def _with_no_lone_word(markup: str) -> str:
    """Ties a short last word to the one before, so that it never has a line to itself."""
    start, _, last = str(markup).rpartition(" ")
    return f"{start}{NO_BREAK}{last}" if start and len(last) <= SHORT_WORD else markup


def to_leave_off(groups: Sequence[Group]) -> list[Entry]:
    """The entries whose going saves a row and does least harm. Each skill keeps one, so there may be none."""
    skills = Counter(each.problem.kind.skill for group in groups for each in group.entries if each.number)

    def spare_rows(group: Group) -> float:
        return (group.rows - BARE_ROWS_KEPT) / 2 if group.is_bare else group.rows - group.fewest_rows

    def a_row_of(group: Group) -> list[Entry]:
        return _commonest(group.entries, len(group.entries) - (group.rows - 1) * group.across)

    stages = Counter(group.entries[-1].stage for group in groups)
    long_first = sorted(groups, key=spare_rows)[::-1]  # Of two alike, the later.
    repeated_first = sorted(groups[1:], key=lambda group: stages[group.entries[-1].stage])[::-1]
    reasoning = sum(each.stage == Stage.REASONING for group in groups for each in group.entries)

    def thins_the_reasoning(going: Sequence[Entry]) -> bool:
        return sum(each.stage == Stage.REASONING for each in going) > max(0, reasoning - REASONING_KEPT)

    choices = [
        *(a_row_of(group) for group in long_first if spare_rows(group) > 0),
        *([*group.entries] for group in repeated_first if stages[group.entries[-1].stage] > 1),
        *(a_row_of(group) for group in long_first if group.rows > group.fewest_rows),
    ]
    for going in [*sorted(choices, key=thins_the_reasoning), *([*group.entries] for group in repeated_first)]:
        of_each = Counter(each.problem.kind.skill for each in going if each.number)
        if all(count < skills[skill] for skill, count in of_each.items()):
            return going
    return []


def _commonest(entries: Sequence[Entry], count: int) -> list[Entry]:
    """So many of those that are most like the others. A story goes last, and the one that is shown done never."""
    left = [each for each in entries if each.number]
    going: list[Entry] = []
    while left and len(going) < count:
        kinds = [each.problem.kind for each in left]
        ranks = [
            (
                sum(other.skill == kind.skill for other in kinds),
                sum(other.name == kind.name for other in kinds),
                kinds.count(kind),
                kind.task.stage != Stage.STORY,
                place,
            )
            for place, kind in enumerate(kinds)
        ]
        going.append(left.pop(ranks.index(max(ranks))))
    return going
