"""The class record that a set is given when it starts a week, and the name that it gets."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from kit import limits
from kit.errors import BadInput
from kit.inputs.sources import Source, read_bytes
from kit.materials.job import ClassWeek
from kit.messages import Note
from kit.records.reading import ClassFile, PagesClass, read_class
from kit.records.record import FILE_NAME, Member, Record, Week
from kit.run.request import Request
from kit.run.weeks import Settled
from kit.saving.seal import is_sealed


class ToWrite(NamedTuple):
    name: str
    record: Record
    hers: ClassFile | None  # The file that it carries on.


def week_and_record(settled: Settled, read: ClassFile) -> tuple[ClassWeek, ToWrite | None, list[Note]]:
    """The week with the file that holds it, that file if it is still to be written, and what to tell the teacher."""
    request, _, record, week, is_new, _ = settled
    held = ClassWeek(record, week, read.headings_of(week), read.file)
    if is_new and request.settings.only:  # No file holds the week, and a reprint writes none.
        return held._replace(headings=()), None, []
    if not is_new or isinstance(read.file, PagesClass):
        return held, None, []
    group = request.settings.group if read.is_carried else None
    held = held._replace(is_in_the_set=True, takes_over=read.is_record, group=group)
    to_write, notes = ToWrite(_free_name(request), record, read if read.is_carried else None), list[Note]()
    if typed_in := next(_holding_this_week(request, settled), None):
        name, joiners = Path(str(typed_in.file)).name, _joiners(record, typed_in.record)
        held = held._replace(headings=typed_in.headings_of(week))
        if _differs(record, typed_in.record, week):
            notes.append(Note("terminal.records_differ", "class", followed=name, given=read.file))
        if not joiners:
            return (
                held._replace(held_in=Source(name, b"")),
                None,
                [Note("terminal.week_is_there", "class", file=name), *notes],
            )
        members = [*typed_in.record.members, *(replace(each, row=None) for each in joiners)]
        to_write = ToWrite(to_write.name, replace(typed_in.record, members=members), typed_in)
        notes.append(Note("terminal.record_with_joiners", "class", kept=name, new=to_write.name))
    elif read.is_record:
        notes.append(Note("terminal.week_started", "class", week=week.number, new=to_write.name, given=read.file))
        if not read.is_carried:
            notes.append(Note("terminal.own_columns_stay", "class", file=read.file))
    return held._replace(held_in=Source(to_write.name, b"")), to_write, notes


def _joiners(given: Record, typed_in: Record) -> list[Member]:
    """The pupils of the given list whom the typed-in record lacks.

    There are none if the list has also lost a pupil, since a new name may then be hers, corrected.
    """
    known, listed = ({each.number for each in one.numbered().members} for one in (typed_in, given))
    written = {each.number for each in typed_in.members if each.number and not each.has_left}
    return [each for each in given.members if each.number not in known] if written <= listed else []


def _differs(given: Record, typed_in: Record, week: Week) -> bool:
    """Whether they disagree on more than this week's scores, and pupils who have joined the given list."""

    def facts(record: Record) -> dict[int | None, object]:
        earlier = [each for each in record.weeks if each.number < week.number]
        return {
            each.number: (
                (each.level, each.large_print, each.language, each.has_left),
                [list(each.marks_in(one).scores) or [None] * limits.DAYS for one in earlier],
            )
            for each in record.numbered().members
        }

    listed = facts(given)
    return any(listed.get(number) != each for number, each in facts(typed_in).items())


def _is_replaceable(path: Path, inputs: Sequence[Path]) -> bool:
    """Whether a record is just as kitgen wrote it, and is not one of this run's inputs."""
    with suppress(BadInput):
        return not any(map(path.samefile, inputs)) and is_sealed(read_bytes(path, limits.CLASS_LIST_BYTES))
    return False


def _free_name(request: Request) -> str:
    inputs, usual = [each for each in request.inputs if each.exists()], Path(FILE_NAME)
    kept = {each.name for each in request.records_there if not (each.is_file() and _is_replaceable(each, inputs))}
    names = (FILE_NAME if number == 1 else f"{usual.stem}-{number}{usual.suffix}" for number in count(1))
    return next(name for name in names if name not in kept)


def _holding_this_week(request: Request, settled: Settled) -> Iterator[ClassFile]:
    """The records in the set's folder that have this week, and that the teacher has typed in since."""
    for path in request.records_there:
        with suppress(BadInput):
            if not is_sealed(read_bytes(path, limits.CLASS_LIST_BYTES)):
                read = read_class(path)
                if any(each[:3] == settled.week[:3] for each in read.record.weeks):
                    yield read
