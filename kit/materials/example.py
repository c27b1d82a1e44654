"""A worked example: a strip of panels. Every number and picture in it comes from the replay."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import wrap
from typing import Any

from kit.engine.replay import Example, Scene, replay, unmeant_faults
from kit.errors import BadInput, WrongExample
from kit.games import find_game
from kit.inputs.examples import read_built_in_example
from kit.materials.furniture import band, name_again, name_and_date, section_of
from kit.materials.job import Job, OwnExample
from kit.materials.printable import unprintable
from kit.materials.printout import Printout, printout
from kit.materials.reprint import how_to_reprint
from kit.materials.step_panels import Shown, filling_pages, on_slides, shown
from kit.materials.wording import wording_for
from kit.messages import Message, Note
from kit.page.blocks import Blank, Block, Figure, PageBreak, Panel, Strip, Text
from kit.page.document import LARGE_PRINT, SLIDE, Section
from kit.page.markup import escape
from kit.page.shapes import Size
from kit.pictures.art import in_thought
from kit.teaching.examples import Story
from kit.teaching.faults import clause, fault_sentence, worded
from kit.teaching.picking import Worked, picked_example
from kit.wording.folders import built_in_example

LONGEST_PARAGRAPH = 3_000  # Characters. Finding line breaks slows with the square of the length.
NAME_LINE = "________"
UNDER_THE_BAND = 3.1


def make(job: Job) -> Printout:
    if job.own_example:
        if not job.own_example.example.steps:
            raise BadInput("problems.no_steps", file=job.own_example.file_name)
        worked = _checked(job, job.own_example)
    else:
        job = job if job.settings.seed is None else job.seeded()
        worked = teaching_example(job, job.seed)
    notes = _notes(job, worked.example)
    if not _has_mistake(worked):
        label = job.say("labels.example")
        return printout(job, label, [section(job, worked, label)], notes=notes)
    label = job.say("example.find_the_mistake")
    key = section(job, worked, job.say("common.key_of", label=label), is_key=True)
    return printout(job, label, [section(job, worked, label)], [key], notes)


def teaching_example(job: Job, seed: int | None = None) -> Worked:
    """Picks the game to show. With no seed it is the usual one, which a class meets on every page with an example."""
    path = built_in_example(job.game.name, job.game.own_templates)
    return picked_example(job.game, job.rules, job.say, read_built_in_example(path, find_game) if path else None, seed)


def section(job: Job, worked: Worked, label: str, is_key: bool = False) -> Section:
    legend, steps = job.game.example.legend(_story(job, worked)), steps_of(job, worked, is_key)
    title = job.printable(worked.example.title)
    titled: list[Block] = [Text(escape(title), "heading")] if title else []
    closing = [how_to_reprint(job)] if is_key else []
    if job.settings.slides:
        return _slides(job, [band(job, label, beside=legend), *titled], steps, closing, label)
    is_written_on, zoom = _has_mistake(worked) and not is_key, job.handout_zoom
    opening = [band(job, label), *([name_and_date(job)] if is_written_on else []), *titled, Strip(legend)]

    def pages_of(panels: Block) -> Section:
        pages = section_of(job, [*opening, panels, *closing], label)
        return replace(pages, zoom=zoom, running_head=name_again(job) if is_written_on else None)

    return filling_pages(job, steps, pages_of)


def _slides(job: Job, opening: list[Block], steps: Sequence[Shown], closing: Sequence[Block], label: str) -> Section:
    empty = replace(section_of(job, opening, label), paper=SLIDE, zoom=LARGE_PRINT)
    room = job.paginator.room(empty)
    under = room.height - job.paginator.extent(empty, room.width).height
    filled = on_slides(job, steps, Size(room.width / empty.zoom, under / empty.zoom - UNDER_THE_BAND))
    slides = [block for panel in filled for block in (PageBreak(), *opening, panel)]
    return replace(empty, blocks=[*slides[1:], *closing])


def _story(job: Job, worked: Worked) -> Story[Any, Any]:
    names = [job.printable(name) or NAME_LINE for name in worked.example.players]
    return Story(job.say, names, [scene.play for scene in worked.scenes if scene.play])


def steps_of(job: Job, worked: Worked, is_key: bool = False) -> list[Shown]:
    story, scenes, made = _story(job, worked), worked.scenes, []
    for number, scene in enumerate(scenes, 1):
        step, state = scene.step, scene.before
        if scene.play and not step.mistake:
            words, figure = job.game.example.explain(scene.play, story)
        else:
            words, figure = _as_written(job, scene, is_key), job.game.example.position(state, story)
        later = scene.number > (scenes[number - 2].number if number > 1 else 0) + 1
        rolls = job.say("example.rolls", name=story.names[state.player], suppose=step.suppose, later=later)
        dice: Figure = job.game.example.roll_figure(state, step.roll, job.say)
        dice = replace(dice, picture=in_thought(dice.picture)) if step.suppose else dice
        blocks = [Strip([Text(rolls, "subheading"), dice]), *words]
        if step.note:
            blocks += [Text(escape(part), "soft") for part in wrap(step.note, LONGEST_PARAGRAPH)]
        made.append(shown(job, number, blocks, figure, step.suppose))
    return made


def _as_written(job: Job, scene: Scene, is_key: bool) -> list[Block]:
    """The words of a step that is wrong on purpose: only what its author wrote, and in the key what is wrong."""
    say, step = job.say, scene.step
    written = [clause(say, key, value) for key, value in (step.actions | step.claims).items()]
    question: list[Block] = [
        Text(say("example.find_the_mistake"), "subheading"),
        Text(say("example.as_written", clauses=written, moved=bool(step.actions))),
    ]
    if is_key:
        return [*question, Panel([Text(fault_sentence(say, fault)) for fault in scene.faults], look="tinted")]
    return question if job.settings.slides else [*question, Blank(), Blank()]


def _checked(job: Job, own: OwnExample) -> Worked:
    scenes = replay(own.example)
    if faults := unmeant_faults(scenes)[:3]:
        in_english = wording_for(job.game, job.rules)
        found = [Message("place.step", step=each.step, said=each.message) for each in worded(in_english, faults)]
        raise WrongExample("example.wrong", file=own.file_name, faults=found)
    return Worked(own.example, scenes[own.example.print_from - 1 :])


def _has_mistake(worked: Worked) -> bool:
    return any(scene.step.mistake for scene in worked.scenes)


def _notes(job: Job, example: Example) -> list[Note]:
    texts = [(example.title, "fonts.the_title", "fonts.left_out")]
    texts += [(name, "fonts.the_name", "fonts.blank_line_instead") for name in example.players]
    texts += [(step.note, "fonts.the_note", "fonts.printed_without") for step in example.steps]
    return [note for text in texts for note in unprintable(job.paginator.fonts, *text)]
