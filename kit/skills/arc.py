"""Reads `templates/weeks/skill.toml`: the five days that every skill has."""

from collections.abc import Sequence
from functools import cache

from kit.shipped import BUILT_IN, table_in
from kit.skills.entries import Table, as_for
from kit.skills.skill import RECEPTION, YEARS
from kit.teaching.levels import CORE, DAYS
from kit.teaching.week import Day, minutes_in

ARC = BUILT_IN / "weeks" / "skill.toml"


@cache
def days_in(year: int) -> Sequence[Day]:
    return [_day(usual_day(number, CORE, year), year) for number in DAYS]


def usual_day(number: int, level: int, year: int) -> Table:
    return as_for(table_in(ARC)["day"][number - 1], f"level-{level}", f"year-{YEARS[year]}")


def stand_ins() -> Table:
    """The kinds that a name such as any-picture stands for, in lists from the best."""
    found: Table = table_in(ARC)["any"]
    return found


def _day(table: Table, year: int) -> Day:
    return Day(
        minutes=minutes_in(table),
        is_tournament=table.get("tournament", False),
        is_whole_game=table.get("whole-game", False),
        has_game=table.get("has-game", True),
        is_watched=year == RECEPTION,
        rules_in="play",
    )
