"""The kinds of problem on each day's sheets and tickets, by level."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import repeat

from kit.games.race import practice
from kit.games.race.practice import adding, busting, missing, sums
from kit.games.race.rules import Move, Rules, State, splits
from kit.games.race.types import RaceDeal, RaceKind
from kit.games.race.week import investigation, tickets
from kit.maths.dice import Roll
from kit.teaching.practice import LEVELS, Lineup, Problem, pooled_kind

Lineups = Mapping[int, Lineup[Rules, State, Move]]

MODEL_ROLL = tuple(sorted((*adding.MODEL, 1, 6)))  # The number line's hops are those of one of its pairs.


def _all_the_splits(deal: RaceDeal, dice: Roll) -> Problem:
    """Its dice come in no last-split beside it, whose answer it would give away."""
    return sums.all_the_splits(deal, dice)._replace(uses={dice})


def _splits_done(deal: RaceDeal) -> Problem:
    return _all_the_splits(deal, MODEL_ROLL)


def _splits_of(rolls: Callable[[Rules, int], list[Roll]]) -> RaceKind:
    """Left to chance, only one roll in six would have three splits, and many a sheet would have none."""
    return pooled_kind("all-the-splits", "split-dice", _all_the_splits, rolls)


def _rolls_of_two_splits(rules: Rules, level: int) -> list[Roll]:
    return [roll for roll in sums.rolls_with_a_choice(rules, level) if len(splits(roll)) == 2]


def _shown_done(kind: RaceKind) -> RaceKind:
    """The dealer asks for a model only of a kind that it has found problems of."""
    return replace(kind, model=lambda deal: next(filter(None, map(kind.pose, repeat(deal)))))


KINDS = {kind.name: kind for kind in (*practice.KINDS, *tickets.KINDS, *investigation.KINDS)}
ON_A_SHEET = KINDS | {
    "three-ways": replace(_splits_of(missing.rolls_of_three_splits), model=_splits_done),
    "two-ways": replace(_splits_of(_rolls_of_two_splits), support=adding.number_line),
    **{name: _shown_done(KINDS[name]) for name in ("squares-at-risk", "safe-split")},
}
ON_A_TICKET = KINDS | {
    "squares-at-risk": replace(KINDS["squares-at-risk"], pose=partial(busting.squares_at_risk, on_a_ticket=True)),
    "safe-split": replace(KINDS["safe-split"], pose=partial(busting.safe_split, on_a_ticket=True)),
    "three-splits": replace(KINDS["three-splits"], form_of="all-the-splits"),
    "fourth-die": replace(KINDS["fourth-die"], form_of="hidden-die"),
}


def _lineups(kinds: Mapping[str, RaceKind], *levels: str) -> Lineups:
    """Each level's kinds by name, with any stand-ins after a bar. "same-sum*2" is two of that kind."""

    def listed(names: str) -> list[RaceKind]:
        runs = (each.partition("*") for each in names.split())
        return [kinds[name] for name, _, count in runs for _ in range(int(count or 1))]

    parts = (each.partition("|") for each in levels)
    return {level: Lineup(listed(usual), listed(spare)) for level, (usual, _, spare) in zip(LEVELS, parts, strict=True)}


def _sheets(skill: str, *levels: str) -> Lineups:
    """Every level has the day's own "I can" line."""
    return _lineups({name: replace(kind, skill=skill) for name, kind in ON_A_SHEET.items()}, *levels)


_tickets = partial(_lineups, ON_A_TICKET)

SHEETS = {
    1: _sheets(
        "add-and-climb",
        "add-two-dice*3 add-the-pairs*2 add-and-climb*2",
        "add-the-pairs*2 move-the-markers*4 missing-die*3 | add-and-climb*2 same-sum*2",
        "move-the-markers*4 missing-die*3 same-sum*4 | add-and-climb*2 add-the-pairs*2",
    ),
    2: _sheets(
        "split-dice",
        "three-ways two-ways*2 make-the-sum*4",
        "two-ways*2 three-ways*2 make-the-sum*2 last-split*2",
        "three-ways*2 make-the-sum*2 last-split*4 hidden-die*3",
    ),
    3: _sheets(
        "choose-well",
        "squares-at-risk*2 safe-split*3 bust-or-safe*2 | make-the-sum*4 add-and-climb*2 add-the-pairs*2",
        "squares-at-risk*3 safe-split*4 bust-or-safe*2 | make-the-sum*4 move-the-markers*2 last-split*2",
        "squares-at-risk*3 safe-die*4 which-splits find-the-mistake | make-the-sum*4 last-split*2 hidden-die*3",
    ),
    4: _sheets("count-ways", *["tally-race grid-and-chart read-the-chart"] * len(LEVELS)),
    5: _sheets(
        "show-the-week",
        "add-two-dice*3 make-the-sum*2 squares-at-risk*2 finish-the-ways*2 | add-and-climb*2",
        "missing-die*3 all-the-splits*2 bust-or-safe*2 how-many-ways*2 | make-the-sum*2",
        "same-sum*2 last-split*2 safe-die*2 who-is-safer | hidden-die*3",
    ),
}

TICKETS = {
    1: _tickets("dice-sum*2 ring-the-column", "dice-sum ring-the-column missing-die", "missing-die same-sum*2"),
    2: _tickets("two-sums make-the-sum*2", "make-the-sum last-split*2", "last-split three-splits fourth-die"),
    3: _tickets(
        "squares-at-risk*2 safe-split | make-the-sum*2 two-sums",
        "squares-at-risk safe-split*2 | make-the-sum*2 last-split",
        "squares-at-risk safe-split safe-die | make-the-sum three-splits fourth-die",
    ),
    4: _tickets(
        "finish-the-ways*2 how-many-ways", "finish-the-ways how-many-ways*2", "how-many-ways twin-column more-ways"
    ),
    5: _tickets(
        "ring-the-column make-the-sum safe-split | two-sums",
        "last-split squares-at-risk twin-column | missing-die",
        "three-splits safe-die more-ways | fourth-die",
    ),
}
