"""A ruler line, for checking that the printer did not scale the page."""

from kit.materials.job import Job
from kit.page.blocks import Figure, Strip, Text
from kit.page.shapes import Line, Pen, Picture
from kit.remembering import remembered


def ruler(job: Job) -> Strip:
    inches = job.paper.is_in_inches
    words = job.say("labels.ruler", inches=inches)
    picture = _ruler(25.4, 2) if inches else _ruler(10, 5)
    return Strip([Figure(picture, job.say("labels.ruler_alt"), exact=True), Text(words, "soft")])


@remembered
def _ruler(unit: float, units: int) -> Picture:
    pen, height = Pen(width=0.25), 3.5
    ticks = [Line(((n * unit / 2, height / 2 * (n % 2)), (n * unit / 2, height)), pen) for n in range(2 * units + 1)]
    return Picture(unit * units, height, [Line(((0, height), (unit * units, height)), pen), *ticks])
