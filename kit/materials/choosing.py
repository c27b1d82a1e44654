"""Chooses the example that teaches the chosen rules: the built-in one where it does, and else one from the engine."""

from dataclasses import replace
from random import Random
from typing import cast

from kit.engine.pages import Examples
from kit.engine.replay import Example, Scene, problems_in, record, replay
from kit.engine.rules import DEFAULT_PLAYERS
from kit.games import find_game
from kit.inputs.examples import read_example
from kit.materials.job import Job
from kit.wording.folders import built_in_example

MOST_PANELS = 10


def teaching_example(job: Job) -> tuple[Example, list[Scene]]:
    """The example, and those of its scenes that are worth a panel."""
    examples = cast(Examples, job.game.part("example"))
    lessons = set(examples.lessons(job.rules))
    if job.seed is None and (built_in := _built_in(job)):
        scenes = replay(built_in)
        shown = {lesson for scene in scenes if scene.play for lesson in examples.shown(scene.play)}
        if not problems_in(scenes) and lessons <= shown:
            return built_in, scenes
    names = player_names(job, job.rules.players)
    plays = examples.invent(job.rules, Random(job.seed or 0))
    example = Example(job.game, job.rules, names, tuple(record(job.game, names, play, claims=False) for play in plays))
    scenes = replay(example)
    return example, scenes if len(scenes) <= MOST_PANELS else _teaching_scenes(examples, scenes, lessons)


def player_names(job: Job, players: int) -> tuple[str, ...]:
    return tuple(job.say("common.players").unescape().split(", ")[:players])


def _built_in(job: Job) -> Example | None:
    path = built_in_example(job.game.name, job.game.own_templates)
    if not path:
        return None
    example = read_example(path, find_game)
    # A published example keeps its own number of players, unless the teacher asked for another.
    players = len(example.players) if job.rules.players == DEFAULT_PLAYERS else job.rules.players
    names = (*example.players, *player_names(job, players)[len(example.players) :])[:players]
    return replace(example, rules=replace(job.rules, players=players), players=names)


def _teaching_scenes(examples: Examples, scenes: list[Scene], lessons: set[str]) -> list[Scene]:
    """A long climb is passed over."""
    kept = []
    for scene in scenes:
        if scene.play and (new := lessons & examples.shown(scene.play)):
            kept.append(scene)
            lessons = lessons - new
    return kept
