"""Rule cards, for exactly the rules chosen."""

from kit.materials.job import Job, Printout
from kit.page.document import Section

LARGEST_TYPE = 1.5


def make(job: Job) -> Printout:
    return job.printout(job.say("labels.rules"), [section(job)])


def section(job: Job) -> Section:
    label = job.say("labels.rules")
    prose = job.say.prose("rules", {"picture": job.pages.illustration(job.rules, job.say)})
    most = LARGEST_TYPE * job.paper_zoom**2 * job.zoom
    return job.section([job.header(label), *prose], label, most_zoom=most, cards=job.settings.per_page or 1)
