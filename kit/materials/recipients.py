"""Who gets a sheet, and at which level."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from kit.errors import BadInput
from kit.inputs.text import in_plain_letters
from kit.materials.codes import Which, code_of, sheet_with
from kit.materials.job import Job
from kit.materials.printable import unprintable
from kit.messages import Message, Note
from kit.records.numbers import NUMBERS
from kit.records.record import InClass
from kit.teaching.levels import LEVELS


class Recipient(NamedTuple):
    name: str | None
    code: str  # Printed on the sheet and in the key.
    which: Which  # With the seed, it settles the problems. Pupils who share a sheet have the same one.
    large_print: bool = False
    language: str | None = None  # Their family's, as the class list spells it.
    listed_as: str | None = None

    @property
    def level(self) -> int:
        return self.which.level

    def with_first_sheet(self, job: Job) -> "Recipient":
        """The same pupil, with the first of her level's sheets. There is only one ticket for each level."""
        which = Which(self.level, 0)
        return self._replace(which=which, code=code_of(which, job.seed, job.settings.day))

    def own(self, job: Job) -> Job:
        """The job as it is for this pupil."""
        return job.in_large_print if self.large_print else job


class Seat(NamedTuple):
    """A place in the class, which needs one sheet."""

    level: int
    pupil: InClass = InClass("")  # Nobody, where there is no class list.

    def given(self, job: Job, number: int) -> Recipient:
        """The seat's pupil, with the sheet of this number at her level."""
        pupil, which = self.pupil, Which(self.level, number)
        code = code_of(which, job.seed, job.settings.day)
        return Recipient(pupil.name or None, code, which, pupil.large_print, pupil.language, pupil.listed_as or None)


def recipients(job: Job) -> list[Recipient]:
    settings = job.settings
    usual = (settings.level,) if isinstance(settings.level, int) else LEVELS
    if job.pupils:
        seats = [Seat(level, each) for each in job.pupils for level in ((each.level,) if each.level else usual)]
    else:
        seats = [Seat(level) for level in usual for _ in range(settings.versions or settings.pupils or 1)]
    share = settings.share if isinstance(settings.share, int) and not settings.versions else None
    everyone = handed_out(job, seats, dict.fromkeys(LEVELS, share))
    if share or job.pupils or len(usual) > 1:  # Counting through the levels' sheets would give their order away.
        return everyone
    return [each._replace(code=str(number)) for number, each in enumerate(everyone, 1)]


def handed_out(job: Job, seats: Sequence[Seat], shares: Mapping[int, int | None]) -> list[Recipient]:
    """Gives each seat a sheet. `shares` is how many go round each level, or None where each pupil has her own.

    The turns go by pupils' numbers, so that sorting the list changes nobody's sheet. With --share each there
    are no turns, even where a day has too few sheets to go round: a pupil's number alone says which is hers.
    """
    numbers, turns = dict[int, int](), Counter[int]()
    for place, seat in sorted(enumerate(seats), key=lambda each: each[1].pupil.number):
        share = shares[seat.level]
        number = (job.settings.share == "each" and seat.pupil.number) or turns[seat.level]
        numbers[place] = number % share if share else number
        turns[seat.level] += 1
    return [seat.given(job, numbers[place]) for place, seat in enumerate(seats)]


def only(job: Job, everyone: Sequence[Recipient]) -> Sequence[Recipient]:
    """The sheets that --only names: by whole name or by first name, the nearest spelling first; or by code."""
    if not job.settings.only:
        return everyone
    found = [_named(job, everyone, wanted) for wanted in job.settings.only]
    return [each for n, some in enumerate(found) if some not in found[:n] for each in some]


def _named(job: Job, everyone: Sequence[Recipient], wanted: str) -> Sequence[Recipient]:
    tries: tuple[Callable[[str], bool], ...] = (
        lambda name: name == wanted,
        lambda name: name.casefold() == wanted.casefold(),
        lambda name: name.casefold().startswith(f"{wanted.casefold()} "),
        lambda name: in_plain_letters(name) == in_plain_letters(wanted),
        lambda name: in_plain_letters(name).startswith(f"{in_plain_letters(wanted)} "),
    )
    for matches in tries:
        found = [each for each in everyone if each.name and matches(each.name)]
        if len(names := list(dict.fromkeys(str(each.name) for each in found))) > 1:
            raise BadInput("sheets.several_pupils", "only", wanted=wanted, names=names[:5])
        if found:
            return found
    if found := _with_code(job, everyone, wanted):
        return found
    raise BadInput("sheets.no_such_pupil", "only", wanted=wanted, remedy=_nearest(wanted, everyone))


def _with_code(job: Job, everyone: Sequence[Recipient], code: str) -> list[Recipient]:
    """The sheet with this code, named only if it is one pupil's. Nobody need have it now: its pupil may have left."""
    holders = [each for each in everyone if each.code.casefold() == code.casefold()]
    if len(holders) == 1:
        return holders
    if holders:
        return [Recipient(None, holders[0].code, holders[0].which)]
    if not job.pupils or not (which := sheet_with(code, job.seed, job.settings.day)):
        return []
    share = job.settings.share
    if not (
        which.number < share if isinstance(share, int) else which.number in NUMBERS or which.number < len(everyone)
    ):
        return []
    pupil = next((each for each in job.pupils if each.number == which.number), InClass(""))
    return [Seat(which.level, pupil).given(job, which.number)]


def notes_on(job: Job, printed: Iterable[Recipient]) -> list[Note]:
    notes = []
    if job.settings.versions and job.settings.share != "each":
        notes.append(Note("sheets.share_unused", "share"))
    if job.settings.only and job.settings.seed is None:
        notes.append(not_a_reprint())
    for each in printed:
        notes += unprintable(job.paginator.fonts, each.name, "fonts.the_name", "fonts.blank_name_instead")
    return notes


def not_a_reprint() -> Note:
    return Note("sheets.not_a_reprint", "seed")


def _nearest(name: str, everyone: Sequence[Recipient]) -> Message:
    from difflib import get_close_matches

    names = [each.name for each in everyone if each.name]
    if near := get_close_matches(name, names, n=1):
        return Message("common.did_you_mean", choice=near[0])
    return Message("sheets.give_name_or_code" if names else "sheets.give_code", code=everyone[0].code)
