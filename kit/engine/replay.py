"""Plays an example's steps through the rules, and finds their faults. Examples, keys and tests all use this."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from kit.engine.game import AnyPlayable
from kit.engine.options import as_data
from kit.engine.rules import AnyPlay, AnyRules, IllegalMove, Play, State
from kit.engine.steps import Facts
from kit.maths.dice import Roll, can_show


@dataclass(frozen=True)
class Step:
    """One roll of an example, what the player does with it, and what its author says of that."""

    roll: Roll
    actions: Facts = field(default_factory=dict)
    claims: Facts = field(default_factory=dict)
    note: str = ""
    suppose: bool = False
    mistake: bool = False

    def as_data(self) -> Facts:
        extras = {"note": self.note, "suppose": self.suppose, "mistake": self.mistake}
        return {"roll": list(self.roll), **self.actions, **self.claims} | {k: v for k, v in extras.items() if v}


@dataclass(frozen=True)
class Example:
    """A game, or a part of one, written down step by step."""

    game: AnyPlayable
    rules: AnyRules
    players: tuple[str, ...]
    steps: tuple[Step, ...]
    title: str = ""
    print_from: int = 1  # Earlier steps are replayed, and get no panel.

    def as_data(self) -> Facts:
        """The structure of an example file."""
        return {
            "game": self.game.name,
            **({"title": self.title} if self.title else {}),
            "players": list(self.players),
            **({"print-from": self.print_from} if self.print_from > 1 else {}),
            "rules": {name: as_data(value) for name, value in self.rules.to_replay().items() if name != "players"},
            "step": self.rules.maths.notation.as_data([step.as_data() for step in self.steps]),
        }


class Fault(NamedTuple):
    """A false claim or an illegal action. `reason` names its wording, which `facts` fill in."""

    step: int
    key: str
    reason: str
    facts: Facts


class Scene(NamedTuple):
    """A step as the engine saw it. `play` is None where the action was illegal."""

    number: int
    step: Step
    before: State
    play: AnyPlay | None
    faults: tuple[Fault, ...]

    @property
    def unmeant_faults(self) -> tuple[Fault, ...]:
        """The faults that the author did not mean."""
        if not self.step.mistake:
            return self.faults
        return () if self.faults else (Fault(self.number, "mistake", "no_mistake", {}),)


def replay(example: Example) -> list[Scene]:
    """Plays the steps, as far as the first illegal action that is not marked as a mistake."""
    state = example.rules.start()
    scenes = []
    for number, step in enumerate(example.steps, 1):
        scene = scene_of(example.game, example.players, state, step, number)
        scenes.append(scene)
        if scene.play is None and not step.mistake:
            break
        if scene.play and not step.suppose:
            state = scene.play.after
    return scenes


def unmeant_faults(scenes: Iterable[Scene]) -> list[Fault]:
    return [fault for scene in scenes for fault in scene.unmeant_faults]


def record(
    game: AnyPlayable, players: tuple[str, ...], play: AnyPlay, *, claims: bool = True, suppose: bool = False
) -> Step:
    """A play, written down as a step, with everything that can be claimed about it."""
    truth: Facts = {}
    if claims:
        truth = _roll_facts(game, players, play.before, play.roll) | _move_facts(game, players, play)
    return Step(play.roll, game.steps.write_move(play), truth, suppose=suppose)


def scene_of(game: AnyPlayable, players: tuple[str, ...], state: State, step: Step, number: int = 1) -> Scene:
    truth: Facts = {}
    try:
        _check_roll(state, step.roll)
        truth = _roll_facts(game, players, state, step.roll)
        play = Play.of(state, step.roll, game.steps.read_move(state, step.roll, step.actions))
    except IllegalMove as illegal:
        checkable = {key: claim for key, claim in step.claims.items() if key in truth}
        fault = Fault(number, illegal.key, illegal.reason, illegal.facts)
        return Scene(number, step, state, None, (*_false_claims(number, checkable, truth), fault))
    truth |= _move_facts(game, players, play)
    return Scene(number, step, state, play, tuple(_false_claims(number, step.claims, truth)))


def _check_roll(state: State, roll: Roll) -> None:
    if state.ending:
        raise IllegalMove("roll", "game_over")
    if len(roll) != len(state.dice):
        raise IllegalMove("roll", "dice_count", rolled=len(roll), dice=len(state.dice))
    if not can_show(state.dice, roll):
        face, die = next((face, die) for face, die in zip(roll, state.dice, strict=True) if face not in die)
        raise IllegalMove("roll", "no_such_face", face=face, faces=list(die))


def _roll_facts(game: AnyPlayable, players: tuple[str, ...], state: State, roll: Roll) -> Facts:
    return {"player": players[state.player], **game.steps.roll_facts(state, roll)}


def _move_facts(game: AnyPlayable, players: tuple[str, ...], play: AnyPlay) -> Facts:
    return {**game.steps.move_facts(play), "winner": sorted(players[each] for each in play.after.winners)}


def _false_claims(number: int, claims: Facts, truth: Facts) -> Iterator[Fault]:
    for key, claimed in claims.items():
        if key not in truth:
            yield Fault(number, key, "too_early", {"claimed": claimed})
        elif claimed != truth[key]:
            yield Fault(number, key, "false_claim", {"claimed": claimed, "true": truth[key]})
