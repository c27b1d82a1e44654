"""Odds and simulations, as small tables and bars that a teacher can read."""

from __future__ import annotations

import sys
from textwrap import wrap
from typing import TYPE_CHECKING

from kit.cli.terminal import tell
from kit.engine.odds import Bar, Finding, Odds
from kit.page.chance import one_in

if TYPE_CHECKING:
    from kit.results import Simulation

BAR_LENGTH = 24
WIDTH = 100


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
