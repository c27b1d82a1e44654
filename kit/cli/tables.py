"""Odds, simulations and skills, as small tables and bars that a teacher can read."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from itertools import groupby
from textwrap import wrap
from typing import TYPE_CHECKING, Any

from kit.cli.terminal import tell
from kit.engine.odds import Bar, Finding, Odds
from kit.inputs.settings import YEARS
from kit.page.chance import one_in

if TYPE_CHECKING:
    from kit.results import Simulation
    from kit.run.listing import FoundSkills

BAR_LENGTH = 24
WIDTH = 100
SKILLS_COLUMNS = {"name": "Skill", "title": "Title", "years": "Years", "grades": "US grades"}


def odds(result: Odds) -> None:
    for finding in (*map(Finding, result.notes), *result.findings):
        _show(finding)


def simulation(result: Simulation) -> None:
    player = f'Every player is a "{result.strategy}", who {result.description}.'
    for text in (*result.notes, f"{result.games:,} games, with seed {result.seed}. {player}"):
        _show(Finding(text))
    tell(f"{'':<10}{'a typical game':>16}{'9 in 10 are within':>22}")
    for name, spread in (("turns", result.turns), ("rolls", result.rolls), ("minutes", result.minutes)):
        tell(f"  {name:<8}{round(spread.median, 1):>16,}{round(spread.p90, 1):>22,}")
    _show(
        Finding(f"Turns and rolls are all players' together. Minutes assume {result.pace:g} seconds a roll (--pace).")
    )
    shares = {"first player wins": result.first_player_wins, "a draw or a tie": result.draws}
    shares |= {name.replace("_", " "): share for name, share in result.endings.items() if name not in ("win", "draw")}
    _show(Finding("How games end:", [Bar(*each) for each in shares.items()]))


def skills_by_year(found: FoundSkills) -> None:
    """Each skill under the first of its years."""
    heading, *rows = _skills_rows(found, {"game": "Game"})
    tell(f"  {heading}")
    for year, run in groupby(zip(found, rows, strict=True), key=lambda each: each[0]["years"][0]):
        tell()
        tell(YEARS.labels[str(year)])
        for _, row in run:
            tell(f"  {row}")
    _after_skills(found)


def skills(found: FoundSkills) -> None:
    for row in _skills_rows(found, {"standards": "Practises"}) if found else ():
        tell(row)
    _after_skills(found)


def _skills_rows(listed: Sequence[Mapping[str, Any]], last: Mapping[str, str]) -> list[str]:
    """The headings and each skill, in columns."""
    columns = {**SKILLS_COLUMNS, **last}
    rows = [list(columns.values())]
    rows += [
        [", ".join(map(str, cell)) if isinstance(cell, list) else cell for cell in map(each.__getitem__, columns)]
        for each in listed
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _after_skills(found: FoundSkills) -> None:
    if found:
        tell()
        tell(f"Try: kitgen worksheet {found[0]['name']}, or kitgen board --skill {found[0]['name']} --with-rules")
    for note in found.notes:
        tell(note)


def in_words(chance: float) -> str:
    some, every = one_in(chance)
    if every == 1:
        return "always" if some else "never"
    if some > 0 and every > 10_000:
        return "almost never" if some == 1 else "almost always"
    return f"{'' if abs(some / every - chance) < 1e-12 else 'about '}{some:,} in {every:,}"


def _show(finding: Finding) -> None:
    for line in wrap(finding.text, WIDTH):
        tell(line)
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    width = max((len(bar.label) for bar in finding.bars), default=0)
    for label, chance in finding.bars:
        tell(
            f"  {label:>{width}}  {block * round(chance * BAR_LENGTH):<{BAR_LENGTH}} {chance:>6.1%}  {in_words(chance)}"
        )
    for row in finding.grid:
        tell("".join(f"{count:>5}" for count in row))
    tell()
