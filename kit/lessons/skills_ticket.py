"""Chooses a skill's ticket: problems on the day's aim that repeat nothing from the sheet, and fit a quarter page."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from kit.materials import tickets
from kit.skills.dealer import Chosen
from kit.skills.forms import Form
from kit.skills.fresh import REPEATED, THE_SAME, cost, fresh, give_aways

TOO_TALL = 1_000.0  # What a problem counts as, if it is too wide.


class Choice(NamedTuple):
    repeats: int  # How badly.
    chosen: Chosen

    @property
    def is_a_repeat(self) -> bool:
        return self.repeats >= THE_SAME // REPEATED


class TicketDealer:
    def __init__(
        self,
        on_the_sheet: Sequence[Chosen],
        on_the_slides: Sequence[Chosen],
        spare: Sequence[Sequence[Form]],
        rng: Random,
    ) -> None:
        """`spare` are the forms of problems that may stand in for the ticket's own."""
        self._on_the_sheet, self._spare, self._rng = on_the_sheet, spare, rng
        self._met = [*on_the_sheet, *on_the_sheet, *on_the_slides]  # It is better to repeat a slide than her sheet.

    def to_watch(self, wanted: Sequence[Sequence[Form]]) -> list[Chosen]:
        """It is done with real things, so it may be like one on the sheet, and need fit no page."""
        return [fresh(forms, self._met, self._rng) for forms in wanted]

    def to_print(self, wanted: Sequence[Sequence[Form]], room: tickets.Room) -> list[Chosen]:
        ticket: list[Chosen] = []
        for forms in wanted:
            chosen = fresh(forms, self._met, self._rng, ticket)
            if cost(chosen, [*self._on_the_sheet, *ticket]) >= THE_SAME:
                chosen = min(self._choices(forms, ticket), key=lambda each: each.repeats).chosen
            ticket.append(chosen)
        return self._fitted(ticket, room)

    def _choices(self, first: Sequence[Form], beside: Sequence[Chosen]) -> list[Choice]:
        """One in these forms, and one in each of the spare. Twice on the ticket is as bad as it can be."""
        found = (fresh(forms, self._met, self._rng, beside) for forms in (first, *self._spare))
        return [Choice(cost(each, self._met) // REPEATED + THE_SAME * give_aways(each, beside), each) for each in found]

    def _fitted(self, ticket: list[Chosen], room: tickets.Room) -> list[Chosen]:
        """Lower problems take the place of the tallest, until it fits. The first, which has the aim, goes last."""

        def height(chosen: Chosen) -> float:
            return TOO_TALL if room.is_too_wide(problem := chosen.posed()) else room.height_of(problem)

        for n in [*sorted(range(1, len(ticket)), key=lambda n: -height(ticket[n])), 0]:
            if (over := room.overflow([*map(height, ticket)])) <= 0:
                break
            choices, now = self._choices(self._spare[0], [*ticket[:n], *ticket[n + 1 :]]), height(ticket[n])
            if lower := [each for each in choices if height(each.chosen) < now]:
                ticket[n] = min(lower, key=lambda each: (each.is_a_repeat, max(height(each.chosen), now - over))).chosen
        return ticket
