"""A round of Race on paper: every player has a turn, the rolls are printed, and the instructions leave no choice."""

from kit.engine.dice import throw
from kit.engine.practice import Deal, Problem
from kit.engine.rules import Play
from kit.games.race.practice.positions import LEVELS_SHOWN, board
from kit.games.race.practice.sums import played
from kit.games.race.rules import DICE, Move, State, placed
from kit.page import art, parts
from kit.page.blocks import Cell, Strip, Table, beside

ROLLS = {1: 4, 2: 6, 3: 6}  # By level.


def paper_round(deal: Deal) -> Problem | None:
    rules, rng, say = deal.rules, deal.rng, deal.say
    state, plays, stops = rules.start(), list[Play[State, Move]](), list[bool]()
    rolls = max(ROLLS[deal.level], rules.players + 1)
    while len(plays) < rolls and not state.ending:
        roll = throw(DICE, rng)
        # No two legal plays have the same highest sum, since a roll's splits all add up to the same.
        sums = max(state.options(roll), key=max, default=())
        must_stop = rules.one_roll or rolls - len(plays) <= max(1, rules.players - state.turns)
        stops.append(must_stop or rng.random() < (0.6 if state.gained else 0.2))
        # A bust ends the turn, so its line must say stop too, or the next shape would give it away.
        if not sums and not stops[-1]:
            return None
        plays.append(played(state, roll, sums, stops[-1]))
        state = plays[-1].after
        if max(plays[-1].before.climb(sums).markers) > LEVELS_SHOWN:
            return None
    if not any(map(any, state.saved)):
        return None
    rows: list[list[Cell]] = [["", say("scoresheet.dice"), say("practice.sums"), say("practice.then")]]
    for play, stop in zip(plays, stops, strict=True):
        who, dice = parts.mark_figure(play.before.player, say), parts.dice_figure(play.roll, say, 6.5)
        then = say("practice.then_stop" if stop else "practice.then_roll")
        rows.append([Strip([who], align="centre"), Strip([dice], align="centre"), "", then])
    table = Table(rows, [9, 34, 26, 22], art.WRITING_HEIGHT)
    facts = {
        "plays": [list(play.move.sums) for play in plays],
        "saved": [
            {"shape": say("common.shape", player=player), "places": list(placed(saved).items())}
            for player, saved in enumerate(state.saved)
        ],
    }
    identity = tuple((tuple(sorted(play.roll)), stop) for play, stop in zip(plays, stops, strict=True))
    return Problem(identity, facts, [beside([table], board(deal, rules.start()), 85)], then=plays)
