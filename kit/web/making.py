"""Makes what the page asks for, by the same way through as a command."""

import io
import re
from typing import TYPE_CHECKING
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from kit.engine.rules import AnyRules
from kit.engine.timing import minutes_in_a_lesson, typical_minutes
from kit.errors import BadInput
from kit.inputs.settings import SETTINGS
from kit.inputs.sources import Source
from kit.pdf.images import page_images
from kit.run.checking import check_files
from kit.run.commands import Material
from kit.run.printing import in_memory
from kit.run.register import find_material
from kit.run.request import Request
from kit.saving.marks import marks_in
from kit.web.asked import Answer, Asked, as_file

if TYPE_CHECKING:
    from kit.teaching.week import Day

WIDTHS = range(50, 2_401)  # Of a page's image, in pixels.
LEADS_OUT = re.compile(r"[\\:]|(^|/)\.*(/|$)")  # A drive, a root or a parent folder.
READ_AS = (
    ".read_as"  # Ends the ID of a note on how a formula was read. The form says that, in its own language's signs.
)


def make(asked: Asked) -> Answer:
    material = find_material(asked.get("material", str))
    options = _options(asked, material)
    bundle = in_memory(material, _subject(asked, material), options)
    files = [
        as_file(name, bundle.files[name])
        | {"pages": bundle.pages.get(name, 0), "label": bundle.labels.get(name)}
        | {"two_sided": name in bundle.two_sided, "used_again": name in bundle.used_again}
        for name in bundle.files
    ]
    notes = [asked.voice.told(each) for each in bundle.notes if not each.message.id.endswith(READ_AS)]
    seed = None if bundle.seed is None else str(bundle.seed)  # JavaScript would round a long one.
    return {"files": files, "notes": notes, "seed": seed, "sheets_of_paper": bundle.sheets_of_paper}


def _subject(asked: Asked, material: Material) -> Source | str | None:
    if material.reads_examples and asked.has("example"):
        return asked.part("example").source()
    return None if material.is_by_skill else asked.game().name


def _options(asked: Asked, material: Material) -> dict[str, object]:
    options = asked.options(material)
    if asked.has("class") and "class" in material.settings:
        from kit.web.classes import as_source

        options["class"] = as_source(asked)
    return options


def timing(asked: Asked) -> Answer:
    """The rules as they are settled, and how long those pages say that a game takes, if they play one."""
    game, (request, rules) = asked.game(), settled(asked)
    pace = request.settings.pace
    if find_material(asked.get("material", str)).by_day:
        minutes = minutes_in_a_lesson(game, rules, pace, request.settings.minutes)
        return {"rules": rules.chosen(), "minutes": minutes if _day(asked, request).has_game else None}
    return {"rules": rules.chosen(), "minutes": typical_minutes(game, rules, pace)}


def settled(asked: Asked) -> tuple[Request, AnyRules]:
    material, game = find_material(asked.get("material", str)), asked.game()
    request = Request.read(material, asked.options(material), find_config=False)
    return request, request.fitted_rules(game, day=_day(asked, request) if material.by_day else None)[0]


def _day(asked: Asked, request: Request) -> "Day":
    """A whole week has no option for it, so the request itself may name one."""
    number: int = SETTINGS["day"].read(asked.get("day", int, request.settings.day))
    return request.days(asked.game())[number - 1]


def page_image(asked: Asked) -> Answer:
    """The page keeps the PDFs, so that the core remembers nothing and can be stopped at any time."""
    pdf, number, width = asked.part("file").source().data, asked.get("page", int), asked.get("width", int)
    if not pdf.startswith(b"%PDF") or not marks_in(pdf) or width not in WIDTHS or not 0 < number < 2**31:
        raise BadInput("request.not_our_page", widest=WIDTHS[-1])
    from pypdfium2 import PdfiumError

    try:
        return {"file": as_file(f"{number}.png", page_images(pdf, [number - 1], width)[number - 1])}
    except PdfiumError:
        raise BadInput("request.no_such_page_in_file", page=number) from None


def zipped(asked: Asked) -> Answer:
    packed = io.BytesIO()
    sources = {each.name: each.data for each in map(Asked.source, asked.parts("files"))}
    if any(map(LEADS_OUT.search, sources)):
        raise BadInput("request.outside_the_zip")
    with ZipFile(packed, "w") as archive:
        for name, data in sources.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return {"file": as_file("kitgen.zip", packed.getvalue())}


def check(asked: Asked) -> Answer:
    (example,) = check_files([asked.part("example").source()], asked.voice.labels.code).examples
    return {"steps": example.steps, "problems": [vars(each) for each in example.problems]}
