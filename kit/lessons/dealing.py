"""Chooses a week's problems, so that no pupil meets one twice and no sheet depends on who else is in the class.

A pupil may be at any level on any day. So a sheet avoids every sheet that could have come before it, and not only
those that did: a late score then changes who has a sheet, and never what is on it.

A day's ticket is chosen before its sheets, and they keep clear of its number facts. The other way round, a class's
sheets would leave it none.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from random import Random
from typing import NamedTuple, get_args

from kit.errors import BadInput
from kit.lessons import homework
from kit.lessons.lineups import Lineups, Pile, Sort
from kit.materials import practice
from kit.materials.homework import for_families
from kit.materials.job import Job
from kit.materials.recipients import Recipient, Seat, handed_out, only
from kit.materials.sheets import Sheet
from kit.records.numbers import NUMBERS
from kit.teaching.dealer import Avoiding, Dealer, Met, Problems, identities, number_facts
from kit.teaching.levels import DAYS, LEVELS
from kit.teaching.practice import Kind

FEW_SHEETS = 30  # An investigation may have no more than these, and then pupils share them.
SHARED_WITHOUT_REPEATS = 4  # Pupils move between so many shared sheets and meet nothing twice. More would use all up.


class Handouts(NamedTuple):
    """A day's sheets, tickets and homework, with one of each for every pupil."""

    sheets: Sequence[Sheet]
    tickets: Sequence[Sheet]
    homework: Sequence[Sheet]


class Dealing:
    def __init__(self, lineups: Lineups, job_on: Callable[[int], Job]) -> None:
        """`job_on` gives a day's job, under its own rules, and refuses a day that they do not suit."""
        self._lineups, self._job_on = lineups, job_on
        self._dealer, self._own = cache(self._new_dealer), cache(self._deal_own)
        self._shared: dict[Pile, list[Problems]] = {}
        self._used_up: set[Pile] = set()

    def handouts(self, day: int, seats: Sequence[Seat]) -> Handouts:
        """Deals the day's handouts to these seats, or to the one that --only names."""
        job = self._job_on(day)
        everyone = handed_out(job, seats, self._shares("sheet", day, seats))
        chosen, home = only(job, everyone), list[Recipient]()
        if job.settings.homework:
            home = handed_out(job, seats, self._shares("homework", day, seats))
        if home and job.settings.only:
            home = [home[everyone.index(each)] if each in everyone else each for each in chosen]
        to_take_home = practice.cut_to_fit(job, [self._sheet("homework", day, each) for each in home], _fits_one_side)
        return Handouts(
            practice.sized_to_a_page(job, [self._sheet("sheet", day, each) for each in chosen]),
            [self._sheet("ticket", day, each.with_first_sheet(job)) for each in chosen],
            for_families(job, to_take_home),
        )

    def _shares(self, sort: Sort, day: int, seats: Sequence[Seat]) -> dict[int, int | None]:
        share = self._job_on(day).settings.share

        def at(level: int) -> int | None:
            most = self._dealer(Pile(sort, day, level)).most_sheets(level)
            if isinstance(share, int):
                return min(share, most or share)
            return most if most and (most <= FEW_SHEETS or not seats[0].pupil.number) else None

        return {level: at(level) for level in {seat.level for seat in seats}}

    def _sheet(self, sort: Sort, day: int, who: Recipient) -> Sheet:
        pile = Pile(sort, day, who.level)
        return Sheet(who, self._problems(pile, who.which.number), self._dealer(pile))

    def _new_dealer(self, pile: Pile) -> Dealer:
        topic, lineup = self._lineups.topic(pile.day), self._lineups.of(pile)
        to_show_done, has_her_rules = partial(self._to_show_done, pile), bool(self._job_on(pile.day).rule_flags)
        return Dealer(topic.kind, {pile.level: lineup}, introduces=to_show_done, may_be_rare=has_her_rules)

    def _to_show_done(self, pile: Pile, kinds: Sequence[Kind], level: int) -> list[Kind]:
        """The first kind of each form that is new, and those that always are. To a family, every form is new."""
        if pile.sort == "ticket":
            return []
        forms, chosen = set[str](), []
        for earlier in range(1, pile.day) if pile.sort == "sheet" else ():
            with suppress(BadInput):
                forms |= {kind.words for kind in self._dealer(Pile("sheet", earlier, level)).lineup(level)}
        for kind in kinds:
            if kind.words not in forms or kind.is_always_shown_done(level):
                chosen.append(kind)
            forms.add(kind.words)
        return chosen

    def _problems(self, pile: Pile, number: int) -> Problems:
        if number in NUMBERS:
            return self._own(pile, number)
        dealt = self._shared.setdefault(pile, [])
        # In order, since each must differ from those before it. Once no new one is left, they come round again.
        while len(dealt) <= number and pile not in self._used_up:
            key, avoiding = self._key(pile, len(dealt)), self._avoiding(pile, len(dealt))
            if sheet := self._dealer(pile).new_sheet(pile.level, key, avoiding):
                dealt.append([each.drawn_once() for each in sheet])
            else:
                self._used_up.add(pile)
        return dealt[number % len(dealt)]

    def _deal_own(self, pile: Pile, number: int) -> Problems:
        return self._dealer(pile).sample(pile.level, Random(self._key(pile, number)), self._avoiding(pile, number))

    def _key(self, pile: Pile, number: int) -> str:
        return f"{pile.sort}/{self._job_on(pile.day).seed}/{pile.day}/{pile.level}/{number}"

    def _avoiding(self, pile: Pile, number: int) -> Avoiding:
        met = self._met(pile, number)
        if pile.sort == "ticket":
            examples = self._dealer(pile._replace(sort="sheet")).examples(pile.level)
            return Avoiding([each | identities(examples) for each in met], number_facts(examples))
        ticket = self._problems(pile._replace(sort="ticket"), 0) if pile.sort == "sheet" else []
        return Avoiding(met, number_facts(ticket))

    def _met(self, pile: Pile, number: int) -> list[Met]:
        """Three sets of problems to avoid: all that may come before it; those at its level; and on its day too."""
        found = list[tuple[Pile, Met]]()
        for other, its_number in self._before(pile, number):
            if self._lineups.may_overlap(pile, other):
                with suppress(BadInput):  # A day that the rules do not suit is never taught.
                    found.append((other, identities(self._problems(other, its_number))))
        at_its_level = [(other, met) for other, met in found if other.level == pile.level]
        on_its_day = [(other, met) for other, met in at_its_level if other.day == pile.day]
        return [frozenset().union(*(met for _, met in some)) for some in (found, at_its_level, on_its_day)]

    def _before(self, pile: Pile, number: int) -> Iterator[tuple[Pile, int]]:
        """The sheets that are chosen before this one, and that one pupil could have in the same week.

        The first sheets and the tickets are chosen before all others, so that --share cannot change them.
        """
        for other in (Pile(sort, day, level) for sort in get_args(Sort) for day in DAYS for level in LEVELS):
            if other.day == pile.day and (other.level != pile.level or other.sort == pile.sort):
                continue
            is_earlier = other.turn < pile.turn
            if other.sort == "ticket":
                yield from [(other, 0)] if is_earlier or number else []
                continue
            yield from ((other, lower) for lower in range(number if number < SHARED_WITHOUT_REPEATS else 0))
            yield from [(other, number)] if is_earlier else []


def _fits_one_side(job: Job, sheet: Sheet) -> bool:
    return homework.fits(job, practice.problems_on(job, sheet))
