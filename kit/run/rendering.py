"""From a request to a bundle of bytes. Nothing is written here."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

from kit.errors import BadInput
from kit.inputs.settings import FILE_NAME
from kit.inputs.sources import InputFile
from kit.materials.job import Job
from kit.materials.printout import Printout, check_pages
from kit.messages import Note
from kit.page.markup import plain
from kit.pdf.writer import write
from kit.remembering import forgetting_afterwards
from kit.results import Bundle, with_record_at
from kit.run import jobs
from kit.run.commands import Material
from kit.run.contents import Contents
from kit.run.kept_settings import settings_file
from kit.run.names import file_stem
from kit.run.request import Request
from kit.teaching.game import AnyGame

if TYPE_CHECKING:
    from kit.run.new_record import ToWrite

# Where one of these does not suit a game, a run for every game goes on without that one.
MAY_SUIT_ONLY_SOME = ("players", "make", "kind", "count", "per-page", "square")


@forgetting_afterwards()
def render(
    material: Material, request: Request, subject: list[AnyGame] | InputFile, folder: Path | None = None
) -> Bundle:
    """Makes the material for each game in `subject`, or for that example file.

    Paths in a set's settings count from `folder`.
    """
    if material.is_set and request.named_pdf:
        raise BadInput("saving.pdf_named", "output", material=material.name)
    run = _Run(material, request, folder)
    if not isinstance(subject, list):
        run.add(jobs.for_example(request, subject))
        return run.bundle()
    with request.config.named_in_errors():
        shared, refusals = jobs.shared_by(material, request, subject), {}
        for game in shared.games:
            try:
                run.add(jobs.for_game(material, game, shared), shared.to_write)
            except BadInput as refusal:
                if refusal.option not in MAY_SUIT_ONLY_SOME:
                    raise
                refusals[game.title] = refusal
        if len(refusals) == len(subject):
            raise next(iter(refusals.values()))
    return run.bundle([_not_made(material, *each) for each in refusals.items()])


class _Run:
    """Gathers the files of one job after another."""

    def __init__(self, material: Material, request: Request, folder: Path | None) -> None:
        self._material, self._request, self._folder = material, request, folder
        self._contents = Contents()
        self._notes: dict[str, list[Note]] = {}
        self._stems: list[str] = []
        self._labels: dict[str, str] = {}
        self._two_sided: set[str] = set()
        self._used_again: set[str] = set()
        self._sheets_of_paper = 0
        self._last = Printout({})

    def add(self, prepared: jobs.Prepared, to_write: "ToWrite | None" = None) -> None:
        """Makes a job and adds its files: all of them, or none if it is refused."""
        job, material = prepared.job, self._material
        printout = material.make(job)
        stem, pages = file_stem(job, printout.seed), count(self._contents.printed_pages + 1)
        # Large runs are refused sooner, from an estimate. This is the exact count.
        written = {
            name: write(document, job.paginator, on_page=lambda: check_pages(next(pages)))
            for name, document in printout.documents.items()
        }
        for name, (pdf, length) in written.items():
            file_name = f"{stem}/{name}.pdf" if material.is_set else _file_name(self._request.named_pdf, stem, name)
            self._contents.add_pdf(file_name, pdf, length, with_images=job.settings.png)
            self._labels[file_name] = plain(printout.documents[name].label)
            self._two_sided |= {file_name} if printout.documents[name].two_sided else set()
            self._used_again |= {file_name} if printout.documents[name].is_used_again else set()
        self._sheets_of_paper += _sheets_of_paper(job, printout, [length for _, length in written.values()])
        if material.is_set:
            printout = self._with_record(job, printout, stem, to_write)
            sets = {stem: job} | {f"{stem}/{name}": each for name, each in printout.subsets.items()}
            for within, own in sets.items():
                folder = self._folder / within if self._folder else None
                self._contents.add(f"{within}/{FILE_NAME}", settings_file(own, folder, within.count("/")))
            self._stems.append(stem)
        self._notes[job.game.title] = [*prepared.notes, *job.say.language.notes(job.game.name), *printout.notes]
        self._last = replace(printout, documents={}, subsets={})

    def _with_record(self, job: Job, printout: Printout, stem: str, to_write: "ToWrite | None") -> Printout:
        """Adds the class record to the set, if a week is started, and says where it is."""
        if not job.class_week or not job.class_week.is_in_the_set:
            return printout
        notes: list[Note] = []
        if to_write:
            from kit.records.workbook import workbook

            data, notes = workbook(to_write.record, to_write.hers, str(job.say("lesson.record_hint")))
            self._contents.add(f"{stem}/{to_write.name}", data, is_listed=True)
        with_folder = with_record_at(printout.data, lambda name: f"{stem}/{name}")
        return replace(printout, data=with_folder, notes=[*printout.notes, *notes])

    def bundle(self, last_notes: Sequence[Note] = ()) -> Bundle:
        contents, last, folders = self._contents, self._last, self._stems
        data = {**last.data, **({"folders": folders} if folders else {})}
        notes = [*_merged(self._notes), *last_notes]
        return Bundle(
            contents,
            contents.pages,
            notes,
            last.seed,
            data,
            folders,
            self._labels,
            self._sheets_of_paper,
            self._two_sided,
            self._used_again,
        )


def _sheets_of_paper(job: Job, printout: Printout, lengths: Sequence[int]) -> int:
    if printout.sheets_of_paper is not None:
        return printout.sheets_of_paper
    both = zip(printout.documents.values(), lengths, strict=True)
    return 0 if job.settings.slides else sum(ceil(length / (1 + each.two_sided)) for each, length in both)


def _not_made(material: Material, title: str, refusal: BadInput) -> Note:
    facts = refusal.message.facts
    said = facts["said"] if facts.keys() == {"game", "said"} else refusal.message  # The game is named only once.
    return Note("terminal.game_left_out", refusal.option, material=material.name, game=title, said=said)


def _file_name(named: Path | None, stem: str, ending: str) -> str:
    return f"{named.stem}{ending}{named.suffix}" if named else f"{stem}{ending}.pdf"


def _merged(by_game: dict[str, list[Note]]) -> list[Note]:
    """All the games' notes, each once. One that only some of the games have says which."""
    in_all = set.intersection(*map(set, by_game.values()))
    named = (
        note if note in in_all else Note("place.game", note.option, game=title, said=note)
        for title, notes in by_game.items()
        for note in notes
    )
    return list(dict.fromkeys(named))
