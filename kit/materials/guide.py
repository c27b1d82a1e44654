"""The teacher's guide. Its times, chances, chart and answers come from the engine, for the chosen rules."""

from collections.abc import Mapping
from dataclasses import replace

from kit.engine.options import spelled
from kit.engine.simulation import BUDGET, estimate
from kit.engine.timing import pace_of
from kit.errors import BadInput
from kit.materials.furniture import TEACHER_ZOOM, header, section_of
from kit.materials.job import Job
from kit.materials.printout import Printout, printout
from kit.page.blocks import Block, Table, Text
from kit.page.document import Section
from kit.page.markup import escape

VARIATION_BUDGET = BUDGET // 4
LARGEST_ZOOM = 1.05


def make(job: Job) -> Printout:
    return printout(job, job.say("labels.guide"), [section(job)])


def section(job: Job) -> Section:
    say, guide, label = job.say, job.game.guide, job.say("labels.guide")
    pace = pace_of(job.game, job.settings.pace)
    tally = estimate(job.game, job.rules)
    minutes = tally.minutes(pace)
    timing = {
        "median": max(1, round(minutes.median)),
        "p90": max(1, round(minutes.p90)),
        "turns": tally.turns.median,
        "pace": pace,
        "games": tally.games,
        "unfinished": bool(tally.endings["unfinished"]),
        "first_player_wins": tally.first_player_wins / tally.games,
    }
    inserts: dict[str, list[Block]] = {
        "picture": list(job.game.equipment.illustration(job.rules, say)),
        "chart": [guide.chart(job.rules, say)],
        "variations": [_variations(job, guide.variations(job.rules), pace)],
        "method": [Text(say("teacher.method", **timing))],
    }
    prose = say.prose("guide", inserts, time=say("teacher.time", **timing), **guide.facts(job.rules, say))
    zoom = job.pupil_zoom if job.settings.large_print else TEACHER_ZOOM * job.paper.zoom
    pages = section_of(job, [header(job, label), *prose], label)
    return replace(pages, zoom=zoom, most_zoom=LARGEST_ZOOM * job.paper.zoom)


def _variations(job: Job, variations: Mapping[str, Mapping[str, object]], pace: float) -> Table:
    """A table of variations, with how long a game takes when each is added to the chosen rules."""
    say = job.say
    rows = [[say(f"teacher.{column}") for column in ("variation", "what_changes", "typical_game")]]
    for name, changes in variations.items():
        flags = (
            f"--variant {name}" if name in job.game.variants else " ".join(f"--{spelled(*c)}" for c in changes.items())
        )
        try:
            varied = job.game.rules_with({**job.rules.chosen(), **changes})
        except BadInput:  # It does not combine with the chosen rules.
            continue
        in_use = varied == job.rules
        tally = estimate(job.game, varied) if in_use else estimate(job.game, varied, VARIATION_BUDGET)
        minutes = tally.minutes(pace).median
        as_facts = {each: varied.as_facts()[each.replace("-", "_")] for each in changes}
        what = say(f"teacher.variation_{name.replace('-', '_')}", changes=as_facts)
        time = say("teacher.minutes", minutes=max(1, round(minutes)), in_use=in_use and name in job.game.variants)
        rows.append([escape(flags), what, time])
    return Table(rows, [5, 11, 3.6], align="left")
