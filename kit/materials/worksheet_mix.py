"""Chooses what a page of several skills holds. It is built up a row at a time, so that each skill has its share."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import TypeVar

from kit.materials.worksheet_rows import Entry, Group
from kit.teaching.practice import Stage

T = TypeVar("T")
Row = Sequence[Entry]


def built_up(
    entries: Sequence[Entry],
    groups: Callable[[Sequence[Entry]], Sequence[Group]],
    fits: Callable[[Sequence[Entry]], bool],
    pictures_first: bool,
) -> list[Entry]:
    """One problem of each skill, whatever room that takes, and then each row that fits, the most wanted first."""
    by_skill: dict[str, list[Entry]] = {}
    for each in (each for each in entries if each.stage != Stage.GAME):
        by_skill.setdefault(each.problem.kind.skill, []).append(each)
    kept = {id(min(filter(_is_to_do, its), key=_room_taken)) for its in by_skill.values() if any(map(_is_to_do, its))}
    game = [each for each in entries if each.stage == Stage.GAME]
    for row in _by_need([*map(groups, by_skill.values())], game, pictures_first):
        more = kept | {*map(id, row)}
        if more != kept and fits([each for each in entries if id(each) in more]):
            kept = more
    return [each for each in entries if id(each) in kept]


def _by_need(skills: Sequence[Sequence[Group]], game: Row, pictures_first: bool) -> Iterator[Row]:
    """Each skill's opening row has the problem that is shown done. Those in words go in pairs, as they stand."""
    openings = [_rows(first)[0] for first, *_ in skills]
    numerals = [[row for each in its[1:] if _stage(each) == Stage.NUMERALS for row in _rows(each)] for its in skills]
    pictured = [[row for each in its if _stage(each) == Stage.PICTURED for row in _rows(each)] for its in skills]
    stories, reasoning = (
        _in_turn([[one for each in its for one in each.entries if one.stage == stage] for its in some])
        for stage, some in ((Stage.STORY, skills[::-1]), (Stage.REASONING, skills))
    )
    pairs = [[*filter(None, pair)] for pair in zip_longest(stories, reasoning)]
    firsts = [rows[0] if rows else opening for rows, opening in zip(numerals, openings, strict=True)]
    yield from openings[:2] if pictures_first else ()
    yield from (*firsts, openings[0], *pairs[:1], game, *openings[1:2])
    yield from _in_turn(pictured if pictures_first else numerals)
    yield from chain(pairs, openings, _in_turn(numerals), _in_turn(pictured))


def _rows(group: Group) -> list[Row]:
    """The problem that is shown done never stands without one to do."""
    rows = [group.entries[n : n + group.across] for n in range(0, len(group.entries), group.across)]
    return rows if any(map(_is_to_do, rows[0])) else [group.entries[:2], *rows[2:]]


def _stage(group: Group) -> Stage:
    return group.entries[-1].stage


def _in_turn(lists: Sequence[Sequence[T]]) -> list[T]:
    return [each for turn in zip_longest(*lists) for each in turn if each]


def _is_to_do(entry: Entry) -> bool:
    return entry.number is not None


def _room_taken(entry: Entry) -> tuple[bool, bool]:
    return not entry.problem.kind.task.is_bare, entry.stage != Stage.NUMERALS
