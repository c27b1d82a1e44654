"""Who gets a sheet, and at which level."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from hashlib import sha256
from itertools import count, cycle
from typing import NamedTuple

from kit.errors import BadInput, quoted
from kit.inputs.text import in_plain_letters
from kit.materials.job import Job
from kit.materials.printable import unprintable
from kit.results import Note
from kit.teaching.practice import LEVELS

CODE_LETTERS = "ACDEFHJKMNPRTUVWXY"  # None is taken for a digit or another letter.
TRIES_AT_ONE_LENGTH = 5  # A whole school needs longer codes.
NOT_A_REPRINT = Note(
    "With no --seed this is a new sheet. To reprint a lost one, use the command at the end of its key.", "seed"
)


class Recipient(NamedTuple):
    name: str | None
    code: str  # Printed on the sheet and in the key, so that two Avas' sheets can be told apart.
    key: str  # With the seed, it settles the problems. Pupils who share a sheet have the same one.
    level: int
    large_print: bool = False
    language: str | None = None  # Their family's, as the class list spells it.

    def own(self, job: Job) -> Job:
        """The job as it is for this pupil."""
        return job.in_large_print if self.large_print else job


class Seat(NamedTuple):
    """A place in the class, which needs one sheet."""

    name: str | None
    level: int
    large_print: bool = False
    language: str | None = None

    def taken(self, code: str, key: str) -> Recipient:
        return Recipient(self.name, code, key, self.level, self.large_print, self.language)


def recipients(job: Job) -> list[Recipient]:
    settings = job.settings
    usual = (settings.level,) if isinstance(settings.level, int) else LEVELS
    if job.pupils:
        seats = [
            Seat(each.name, level, each.large_print, each.language)
            for each in job.pupils
            for level in ((each.level,) if each.level else usual)
        ]
    else:
        seats = [Seat(None, level) for level in usual for _ in range(settings.versions or settings.pupils or 1)]
    share = settings.share if isinstance(settings.share, int) and not settings.versions else None
    return shared_out(job, seats, dict.fromkeys(LEVELS, share)) if share else one_each(seats)


def one_each(seats: Sequence[Seat]) -> list[Recipient]:
    keys, seen = [], Counter[str]()
    for name, level, *_ in seats:
        alike = f"{level}/{name}"
        keys.append(f"{alike}/{seen[alike] + 1}" if name else f"{level}/{seen[alike]}")
        seen[alike] += 1
    is_named = any(seat.name for seat in seats)
    codes = _codes(keys) if is_named else {key: str(number) for number, key in enumerate(keys, 1)}
    return [seat.taken(codes[key], key) for key, seat in zip(keys, seats, strict=True)]


def shared_out(job: Job, seats: Sequence[Seat], sheets: Mapping[int, int]) -> list[Recipient]:
    """So many different sheets at each level, handed round in turn. A code must not come to stand for a level."""
    turns = {level: cycle(range(many)) for level, many in sheets.items()}
    keys = [f"{job.seed}/{job.settings.day}/{seat.level}/{next(turns[seat.level])}" for seat in seats]
    codes = _codes(keys)
    return [seat.taken(codes[key], key) for key, seat in zip(keys, seats, strict=True)]


def only(job: Job, everyone: Sequence[Recipient]) -> Sequence[Recipient]:
    """The sheets that --only names: by code, by whole name or by first name, and the nearest spelling first."""
    wanted = job.settings.only
    if wanted is None:
        return everyone
    tries: tuple[Callable[[str], bool], ...] = (
        lambda name: name == wanted,
        lambda name: name.casefold() == wanted.casefold(),
        lambda name: name.casefold().startswith(f"{wanted.casefold()} "),
        lambda name: in_plain_letters(name) == in_plain_letters(wanted),
        lambda name: in_plain_letters(name).startswith(f"{in_plain_letters(wanted)} "),
    )
    by_code = [each for each in everyone if each.code.casefold() == wanted.casefold()]
    for matches in tries:
        found = [each for each in everyone if each.name and matches(each.name)]
        if len(names := list({str(each.name).casefold(): str(each.name) for each in found}.values())) > 1:
            remedy = "Give --only the whole name, or the sheet's code."
            raise BadInput(f"{quoted(wanted)} could be {' or '.join(names[:5])}. {remedy}", option="only")
        if found or by_code:
            return found or (by_code if by_code[0].name else by_code[:1])  # One of a pile is as good as another.
    raise BadInput(f"There is no sheet for {quoted(wanted)}. {_nearest(wanted, everyone)}", option="only")


def notes_on(job: Job, printed: Iterable[Recipient]) -> list[Note]:
    notes = []
    if job.settings.versions and job.settings.share != "each":
        notes.append(Note("--versions makes every sheet different, so --share is not used.", "share"))
    if job.settings.only and job.settings.seed is None:
        notes.append(NOT_A_REPRINT)
    for each in printed:
        notes += unprintable(job.paginator.fonts, each.name, "The name", "A blank name line is printed instead.")
    return notes


def _nearest(name: str, everyone: Sequence[Recipient]) -> str:
    from difflib import get_close_matches

    near = get_close_matches(name, [each.name for each in everyone if each.name], n=1)
    return f"Did you mean {near[0]}?" if near else "Give a name from the --class list, or a sheet's number."


def _codes(keys: Collection[str]) -> dict[str, str]:
    """No two alike. A sheet has the code that its key gives, unless a key that sorts before it gives that too."""
    owners = {_code(key): key for key in sorted(keys, reverse=True)}
    for key in sorted(set(keys) - set(owners.values())):
        others = (_code(f"{key}/{n}", digits=2 + n // TRIES_AT_ONE_LENGTH) for n in count())
        owners[next(code for code in others if code not in owners)] = key
    return {key: code for code, key in owners.items()}


def _code(key: str, digits: int = 2) -> str:
    """A letter and digits, which cannot spell anything."""
    rest, number = divmod(int.from_bytes(sha256(key.encode()).digest()), 10**digits)
    return f"{CODE_LETTERS[rest % len(CODE_LETTERS)]}{number:0{digits}}"
