"""Replays an example's steps in the twin. Every action must be legal and every claim true, but in a mistake."""

from typing import NamedTuple

from tests.twin.solving.seen import as_numbers


class Scene(NamedTuple):
    before: object
    step: dict
    move: object

    @property
    def roll(self):
        return tuple(self.step["roll"])

    @property
    def after(self):
        return self.before.after(self.roll, self.move)


def replay(example, twin):
    move_in, claims_of = READERS[example["game"]]
    position, names, scenes = twin.start(), example["players"], []
    for step in as_numbers(example.get("step", [])):
        assert position.winners is None
        assert len(step["roll"]) == position.dice_to_roll and {*step["roll"]} <= {*twin.dice.faces}
        scene = Scene(position, step, move_in(position, step))
        is_legal = scene.move in position.moves(scene.roll)
        is_right = is_legal and not _false_claims(scene, claims_of(scene), names)
        assert is_right != step.get("mistake", False), step
        if is_legal and not step.get("suppose"):
            position = scene.after
        scenes.append(scene)
    return scenes


def _false_claims(scene, true, names):
    true["player"] = names[scene.before.player]
    if "winner" in scene.step:
        winners = [names[player] for player in scene.after.winners or []]
        true["winner"] = winners if isinstance(scene.step["winner"], list) else ", ".join(winners)
    claims = scene.step.keys() - {"roll", "note", "suppose", "mistake", "take", "at", "play", "stop", "keep", "groups"}
    return [key for key in claims if scene.step[key] != true[key]]


def _digits_move(position, step):
    if "take" not in step:
        return None
    free = [at for at in position.free if position.game.squares[at] == step["take"]]
    if "at" in step:
        free = [at for at in free if [at[0] + 1, at[1] + 1] == step["at"]]
    assert len(free) <= 1, step
    return free[0] if free else "no free square"


def _digits_claims(scene):
    return {"options": sorted({scene.before.game.squares[at] for at in scene.before.offered(scene.roll)})}


def _race_move(position, step):
    play = tuple(sorted(step.get("play", [])))
    return play, step.get("stop", bool(play) and position.game.one_roll)


def _race_claims(scene):
    plays = scene.before.plays(scene.roll)
    return {
        "options": [list(play) for play in sorted(plays)],
        "bust": not plays,
        "markers": plays.get(scene.move[0], {}),
        "saved": scene.after.saved[scene.before.player],
    }


def _desk_jogging_move(_position, step):
    return tuple(sorted(step.get("keep", step["roll"]))), tuple(tuple(sorted(each)) for each in step.get("groups", []))


def _desk_jogging_claims(scene):
    player, after = scene.before.player, scene.after
    return {
        "miss": not scene.move[1],
        "points": after.scores[player] - scene.before.scores[player],
        "score": after.scores[player],
        "to-beat": after.numbers_to_beat[player],
    }


READERS = {
    "digits": (_digits_move, _digits_claims),
    "race": (_race_move, _race_claims),
    "desk-jogging": (_desk_jogging_move, _desk_jogging_claims),
}
