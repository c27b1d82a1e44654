"""A worked example: a strip of panels. Every number and picture in it comes from the replay."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import wrap
from typing import cast

from kit.engine.faults import clause, fault_sentence
from kit.engine.pages import Examples, Story
from kit.engine.replay import Example, Scene, problems_in, replay
from kit.errors import WrongExample
from kit.materials.checking import worded
from kit.materials.choosing import teaching_example
from kit.materials.job import Job, Printout
from kit.page.blocks import Blank, Block, Figure, PageBreak, Panel, Panels, Strip, Text, beside
from kit.page.document import LARGE_PRINT, SLIDE, Section
from kit.page.markup import escape

LONGEST_PARAGRAPH = 3_000  # Characters. Finding line breaks slows with the square of the length.
NAME_LINE = "________"
SLIDE_TYPE = 2.4  # At most. It is never under large print's.


def make(job: Job) -> Printout:
    job = job if job.settings.seed is None else job.seeded()
    return printout(job, *teaching_example(job))


def make_own(job: Job, example: Example, name: str) -> Printout:
    scenes = replay(example)
    if problems := problems_in(scenes):
        found = " ".join(f"Step {each.step}: {each.message}" for each in worded(example, problems[:3]))
        raise WrongExample(f"{name} is not printed, because it is wrong. {found} Mend it, then run kitgen check on it.")
    if example.title and not job.settings.title:
        example = replace(
            example, title=example.title if job.can_print(example.title, "The title", "It is left out.") else ""
        )
    return printout(job, example, scenes)


def printout(job: Job, example: Example, scenes: Sequence[Scene]) -> Printout:
    if not any(scene.step.mistake for scene in scenes):
        label = job.say("labels.example")
        return job.printout(label, [section(job, example, scenes, label)])
    label = job.say("example.find_the_mistake")
    key = section(job, example, scenes, job.say("common.key_of", label=label), is_key=True)
    return job.printout(label, [section(job, example, scenes, label)], [key])


def section(job: Job, example: Example, scenes: Sequence[Scene], label: str, is_key: bool = False) -> Section:
    story = story_of(job, example, scenes)
    opening: list[Block] = [job.header(label)]
    if any(scene.step.mistake for scene in scenes) and not (job.settings.slides or is_key):
        opening.append(job.name_and_date())
    if example.title:
        opening.append(Text(escape(example.title), "heading"))
    opening.append(Strip(_examples(job).legend(story)))
    steps = panels(job, story, scenes, is_key)
    if not job.settings.slides:
        zoom = max(job.zoom, job.paper_zoom)
        return job.section([*opening, Panels(steps)], label, zoom=zoom, most_zoom=zoom * 1.5)
    slides = [block for panel in steps for block in (PageBreak(), *opening, Panels([panel]))]
    return job.section(slides[1:], label, paper=SLIDE, zoom=LARGE_PRINT, most_zoom=SLIDE_TYPE, narrowest=140)


def story_of(job: Job, example: Example, scenes: Sequence[Scene]) -> Story:
    otherwise = "A blank line is printed instead."
    names = [name if job.can_print(name, "The name", otherwise) else NAME_LINE for name in example.players]
    return Story(job.say, names, [scene.play for scene in scenes if scene.play])


def panels(job: Job, story: Story, scenes: Sequence[Scene], is_key: bool = False) -> list[Panel]:
    made = []
    for number, scene in enumerate(scenes, 1):
        step, state = scene.step, scene.before
        if scene.play and not step.mistake:
            words, figure = _examples(job).explain(scene.play, story)
        else:
            words, figure = _as_written(job, scene, is_key), _examples(job).position(state, story)
        later = scene.number > (scenes[number - 2].number if number > 1 else 0) + 1
        rolls = job.say("example.rolls", name=story.names[state.player], suppose=step.suppose, later=later)
        dice: Figure = _examples(job).roll_figure(state, step.roll, job.say)
        blocks = [Strip([Text(rolls, "subheading"), dice]), *words]
        if step.note:
            job.can_print(step.note, "The note", "It is printed without.")
            blocks += [Text(escape(part), "soft") for part in wrap(step.note, LONGEST_PARAGRAPH)]
        made.append(Panel([beside(blocks, figure, narrowest=64)], number, wide=True))
    return made


def _as_written(job: Job, scene: Scene, is_key: bool) -> list[Block]:
    """A step that is wrong on purpose shows only what its author wrote, and the position before it."""
    say, step = job.say, scene.step
    written = [clause(say, key, value) for key, value in (step.actions | step.claims).items()]
    question: list[Block] = [
        Text(say("example.find_the_mistake"), "subheading"),
        Text(say("example.as_written", clauses=written, moved=bool(step.actions))),
    ]
    if is_key:
        return [*question, Panel([Text(fault_sentence(say, fault)) for fault in scene.faults], tinted=True)]
    return question if job.settings.slides else [*question, Blank(), Blank()]


def _examples(job: Job) -> Examples:
    return cast(Examples, job.game.part("example"))
