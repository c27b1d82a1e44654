"""Plays through `answer`, as the page does."""

from contextlib import suppress
from functools import cache
from itertools import permutations
from random import Random

from kit.engine.rules import IllegalMove
from kit.materials.wording import wording_for
from kit.maths.signs import as_typed
from kit.web.asked import Asked
from kit.web.matches import match_from
from tests.web.asking import ask

NAMES = ("Ava", "Ben <b>", "Cleo", "Dev")


class Table:
    """`shown` is the last answer. `extras` go with every request."""

    def __init__(self, game, options=None, players=2, computers=(), seed=1, **extras):
        seats = [{"name": name, "computer": n in computers} for n, name in enumerate(NAMES[:players])]
        self.extras = extras
        self.shown = ask("play", game=game, material="board", options=options or {}, players=seats, **extras)["answer"]
        self.kept["seed"] = seed

    @property
    def kept(self):
        return self.shown["match"]

    @property
    def match(self):
        return match_from(Asked(self.kept))

    @property
    def offered(self):
        pictures = filter(None, (self.shown["board"], self.shown["tray"]))
        return [*(choice for each in pictures for choice in each["choices"]), *self.shown["buttons"]]

    def do(self, action, **more):
        self.shown = ask("play", **{"match": self.kept, "do": action, **self.extras, **more})["answer"]
        return self.shown

    def touch(self, *keys):
        for key in keys:
            self.do("pick", key=key)
        return self.shown

    def play(self, faces, *keys):
        self.do("dice", faces=faces)
        return self.touch(*keys)

    def rolls(self, most=10_000):
        """The simulated player plays by touch. This gives the match at each roll, and then makes its move."""
        rng = Random(0)
        for _ in range(most):
            if self.shown["is_over"]:
                return
            self.do("roll")
            match = self.match
            yield match
            move = match.game.strategy.choose(match.state, match.roll, rng)
            assert self.touch(*TOUCHES[match.game.name](match.state, match.roll, move))["refusal"] is None
            assert self.match.plays[-1].move == move


def race_touches(state, roll, move):
    if not move.sums:
        return ["bust"]
    pair = next(pair for pair in permutations(range(4), 2) if roll[pair[0]] + roll[pair[1]] == move.sums[0])
    keys = [*(f"die-{n}" for n in pair), *(f"column-{column}" for column in move.sums)]
    keys += ["only"] if len(move.sums) == 1 else []
    return keys if state.rules.one_roll else [*keys, "stop" if move.stop else "go-on"]


def digits_touches(state, roll, move):
    rules = state.rules
    if not move or not rules.make:
        return [move.label if move else "taken"]
    recipes, dice = rules.maths.formula.recipes, range(len(roll))
    order, recipe = next(
        (order, each.recipe)
        for order in permutations(dice)
        for each in rules.maths.as_they_lie(tuple(roll[n] for n in order))
        if each.number == move.number
    )
    keys = [f"way-{recipes.index(recipe)}"] if len(recipes) > 1 else []
    keys += [f"die-{n}" for n in order[:-1] if rules.order_matters and len(set(roll)) > 1]
    place = f"@{move.row + 1},{move.column + 1}" if len(rules.board.showing(move.number)) > 1 else ""
    return [*keys, as_typed(move.label) + place]


def jogging_touches(state, roll, move):
    def touching(faces, dice):
        for face in faces:
            place = dice.index(face)
            dice[place] = None
            yield f"die-{place}"

    if len(move.keep) < len(roll):
        return [*touching(move.keep, [*(None for _ in state.kept), *roll]), "roll-the-rest"]
    dice = [*state.kept, *roll]
    keys = [key for group in move.groups for key in (*touching(group, dice), "next-group")]
    return [*(["keep-all"] if len(roll) > 1 else []), *keys[:-1], "score" if keys else "miss"]


TOUCHES = {
    "race": race_touches,
    "digits": digits_touches,
    "desk-jogging": jogging_touches,
}
say_for = cache(wording_for)


def every_way_on(match):
    """Tries every choice after every other. Gives the moves made, the refusals, and every match on the way."""
    say, moves, refusals = say_for(match.game, match.rules), set(), []
    waiting, seen = [match], {match.picks}
    for each in waiting:
        keys = [choice.key for choice in each.choices(say)]
        assert keys and len(set(keys)) == len(keys)
        for key in keys:
            try:
                after = each.picked(key, say)
            except IllegalMove as illegal:
                refusals.append((each, illegal))
                continue
            if len(after.plays) > len(match.plays):
                moves.add(after.plays[-1].move)
            elif after.picks not in seen:
                seen.add(after.picks)
                waiting.append(after)
    return moves, refusals, waiting


def touches_for(match, move):
    """The fewest keys that make this move, whatever the game's screen asks for."""
    say, waiting, seen = say_for(match.game, match.rules), [(match, ())], {match.picks}
    for each, keys in waiting:
        for choice in each.choices(say):
            with suppress(IllegalMove):
                after = each.picked(choice.key, say)
                if len(after.plays) > len(match.plays):
                    if after.plays[-1].move == move:
                        return (*keys, choice.key)
                elif after.picks not in seen:
                    seen.add(after.picks)
                    waiting.append((after, (*keys, choice.key)))
    raise AssertionError(f"No touches make {move}.")
