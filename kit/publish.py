"""From documents to files."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from kit.errors import BadInput
from kit.files import Staging
from kit.materials.job import Job, Printout, check_pages
from kit.page.document import Document
from kit.pdf.images import page_images
from kit.pdf.writer import write
from kit.results import File, Made

DEFAULT_FOLDER = Path("output")


def destination(output: Path | None, stem: str) -> Path:
    """The first file's path."""
    if output and output.suffix.lower() == ".pdf" and not output.is_dir():
        return output
    return folder_named(output) / f"{stem}.pdf"


def folder_named(output: Path | None) -> Path:
    if output and output.suffix.lower() == ".png" and not output.is_dir():
        raise BadInput("-o takes a folder, or a name that ends in .pdf. For page images, add --png.")
    if output and output.is_file():
        raise BadInput(f"{output} is a file, and is not replaced. Give -o a folder, or a name that ends in .pdf.")
    return output or DEFAULT_FOLDER


def placed(printout: Printout, first: Path) -> list[tuple[Path, Document]]:
    return [(first.with_stem(first.stem + suffix), document) for document, suffix in printout.outputs]


def stage(job: Job, documents: Sequence[tuple[Path, Document]], staging: Staging, pages_so_far: int = 0) -> list[File]:
    files, counter = [], count(pages_so_far + 1)
    for path, document in documents:
        # Large runs are refused sooner, from an estimate. This is the exact count.
        pdf, pages = write(document, job.paginator, job.fonts, on_page=lambda: check_pages(next(counter)))
        staging.add(path, pdf)
        files.append(File(path, pages))
        for number, image in enumerate(page_images(pdf) if job.settings.png else (), 1):
            page = f"-{number:0{len(str(pages))}}" if pages > 1 else ""
            files.append(File(path.with_name(f"{path.stem}{page}.png"), 1))
            staging.add(files[-1].path, image)
    return files


def finished(job: Job, made: Made) -> Made:
    if job.settings.open_:
        from kit.viewer import show

        if not show(path := made.folder or made.files[0].path):
            job.note(f"No viewer could be started. Open {path} yourself.")
    return made
