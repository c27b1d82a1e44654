"""What making a material gives: documents, and what the teacher should be told."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any

from kit import limits
from kit.errors import BadInput
from kit.materials.job import Job
from kit.messages import Note
from kit.page.document import Document, Section

KEY = "-key"
MOST_MARKS = 64


@dataclass(frozen=True)
class Printout:
    """One material's documents, with its seed and notes."""

    documents: Mapping[str, Document]  # In a set, by file name. Otherwise, by what follows the run's own name.
    seed: int | None = None
    notes: Sequence[Note] = ()
    data: Mapping[str, Any] = field(default_factory=dict)  # More for the JSON.
    subsets: Mapping[str, Job] = field(default_factory=dict)  # Its folders that are sets themselves.
    sheets_of_paper: int | None = None  # Where that is not simply each document once.


def printout(
    job: Job,
    label: str,
    sections: Sequence[Section],
    key: Sequence[Section] = (),
    notes: Sequence[Note] = (),
    data: Mapping[str, Any] | None = None,
    two_sided: bool = False,
) -> Printout:
    """One document, with its key as a second if it has one. A `two_sided` one is that even without --duplex."""
    documents = {"": replace(document(job, label, sections), two_sided=two_sided or job.settings.duplex)}
    if key:
        documents[KEY] = document(job, job.say("common.key_of", label=label), key, is_key=True)
    return Printout(documents, job.seed, notes, data or {})


def document(job: Job, label: str, sections: Sequence[Section], is_key: bool = False) -> Document:
    accent = job.game.accent if job.settings.ink == "color" else None
    title = job.say("common.document_title", title=job.title, label=label)
    origin = " ".join([*(["key"] if is_key else []), *_input_marks(job)])
    return Document(title, job.say.language.code, accent, sections, job.settings.duplex, label, origin)


def _input_marks(job: Job) -> list[str]:
    """Short hashes of the pupils' names or the example's steps, by which saving tells one class's files from another's.

    They are too short to give a name away.
    """
    only = job.settings.only  # What is made for one pupil holds nothing of the others.
    inputs = [*only] if only else [pupil.name for pupil in job.pupils]
    if job.own_example:
        inputs += [f"{number} {step.roll}" for number, step in enumerate(job.own_example.example.steps)]
    return sorted({sha256(each.encode()).hexdigest()[:4] for each in inputs})[:MOST_MARKS]


def sides(job: Job, sections: Iterable[Section], duplex: bool) -> int:
    """How many pages they take, with the blank ones."""
    return sum(len(job.paginator.sides(section, duplex)) for section in sections)


def check_pages(pages: int) -> None:
    if pages > limits.PAGES:
        raise BadInput("pages.too_many", pages=pages, limit=limits.PAGES)
