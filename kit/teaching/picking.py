"""Picks the example that teaches the chosen rules: the built-in one where it does, and else one from the engine."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from kit.engine.replay import Example, Scene, record, replay, unmeant_faults
from kit.engine.rules import DEFAULT_PLAYERS, AnyPlay, AnyRules
from kit.errors import BadInput
from kit.page.blocks import Say
from kit.page.markup import plain
from kit.teaching.game import AnyGame

MOST_PANELS = 10


class Worked(NamedTuple):
    """An example, and those of its scenes that are worth a panel."""

    example: Example
    scenes: list[Scene]


def picked_example(game: AnyGame, rules: AnyRules, say: Say, built_in: Example | None, seed: int | None) -> Worked:
    ideas = set(game.example.ideas(rules))
    if seed is None and built_in:
        example = _under(rules, say, built_in)
        scenes = replay(example)
        shown = {idea for scene in scenes if scene.play for idea in game.example.shown(scene.play)}
        if not unmeant_faults(scenes) and ideas <= shown:
            return _finished(game, Worked(example, scenes), Random(0))
    rng = Random(seed or 0)
    example, scenes = _written_down(game, rules, say, game.example.invent(rules, rng))
    worked = Worked(example, scenes if len(scenes) <= MOST_PANELS else _teaching_scenes(game, scenes, ideas))
    return _finished(game, worked, rng)


def one_turn(game: AnyGame, rules: AnyRules, say: Say) -> Worked:
    return _written_down(game, rules, say, game.example.one_turn(rules))


def _written_down(game: AnyGame, rules: AnyRules, say: Say, plays: Sequence[AnyPlay]) -> Worked:
    names = player_names(say, rules.players)
    example = Example(game, rules, names, tuple(record(game, names, play, claims=False) for play in plays))
    return Worked(example, replay(example))


def _finished(game: AnyGame, worked: Worked, rng: Random) -> Worked:
    example = worked.example
    plays = [scene.play for scene in replay(example) if scene.play and not scene.step.suppose]
    if not (more := game.example.finish(plays, rng)):
        return worked
    steps = (record(game, example.players, play, claims=False) for play in more)
    whole = replace(example, steps=(*example.steps, *steps))
    return Worked(whole, [*worked.scenes, replay(whole)[-1]])


def listed_players(say: Say) -> list[str]:
    return [name.strip() for name in re.split("[,;،、，]", plain(say("common.players"))) if name.strip()]


def player_names(say: Say, players: int) -> tuple[str, ...]:
    names = listed_players(say)
    if len(names) < players:
        raise BadInput("games.too_few_names", "templates", players=players)
    return tuple(names[:players])


def _under(rules: AnyRules, say: Say, example: Example) -> Example:
    # A published example keeps its own number of players, unless the teacher asked for another.
    players = len(example.players) if rules.players == DEFAULT_PLAYERS else rules.players
    more = player_names(say, players)[len(example.players) :] if players > len(example.players) else ()
    names = (*example.players, *more)[:players]
    return replace(example, rules=replace(rules, players=players), players=names)


def _teaching_scenes(game: AnyGame, scenes: list[Scene], ideas: set[str]) -> list[Scene]:
    """A long climb is passed over."""
    kept = []
    for scene in scenes:
        if scene.play and (new := ideas & game.example.shown(scene.play)):
            kept.append(scene)
            ideas = ideas - new
    return kept
