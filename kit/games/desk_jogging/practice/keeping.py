"""Problems on which dice to keep."""

from kit.engine.dice import SIX_SIDED, throw
from kit.engine.practice import Deal, Problem
from kit.engine.rules import Play
from kit.games.desk_jogging import odds
from kit.games.desk_jogging.practice.grouping import FOUR_DICE, dice_and_number, number_to_beat, scored, turn_start
from kit.games.desk_jogging.rules import Move, groupings, hand, keeps
from kit.page import parts
from kit.page.blocks import Blank, Block

CLEAR = 0.04  # How far the best chance must be above the next, for a pupil to be asked.


def which_to_keep(deal: Deal) -> Problem | None:
    lead_up, state = turn_start(deal)
    roll = throw(FOUR_DICE, deal.rng)
    if sum(roll) > state.to_beat:
        return None
    *_, runner_up, best = [0, 0, *sorted({odds.score_chance(state.to_beat, keep) for keep in keeps(roll)})]
    if best - runner_up < CLEAR:
        return None
    right = odds.best_keeps(state.to_beat, (), roll)
    facts = {"keeps": right, "chance": float(best), "next_best": float(runner_up)}
    plays = [Play.of(state, roll, Move(keep)) for keep in right]
    return Problem((hand(*roll), state.to_beat), facts, [*dice_and_number(deal, state, roll), Blank()], lead_up, plays)


def count_the_faces(deal: Deal) -> Problem | None:
    lead_up, state = turn_start(deal)
    roll, say = throw(FOUR_DICE, deal.rng), deal.say
    kept = hand(*roll)[1:]
    faces = [face for face in SIX_SIDED if groupings(hand(*kept, face), state.to_beat)]
    if not 0 < len(faces) < len(SIX_SIDED):
        return None
    keeping = Play.of(state, roll, Move(kept))
    plays = [scored(keeping.after, (face,), groupings(hand(*kept, face), state.to_beat)[0]) for face in faces]
    picture = parts.three_dice_and_one(kept, say, "?")
    answer = parts.out_of(len(SIX_SIDED), say)
    blocks: list[Block] = [number_to_beat(deal, state), picture, answer]
    facts = {"faces": faces, "kept": sum(kept), "to_beat": state.to_beat}
    return Problem((kept, state.to_beat), facts, blocks, [*lead_up, keeping], plays)
