"""Problems on which dice to keep."""

from functools import cache

from kit.engine.rules import Play
from kit.games.desk_jogging.plays import played_low
from kit.games.desk_jogging.practice.rolls import (
    JoggingDeal,
    any_turn,
    every_roll,
    needs_a_number_to_beat,
    number_to_beat,
    turn_start,
)
from kit.games.desk_jogging.rules import DICE, Move
from kit.maths.dice import SIX_SIDED, Roll
from kit.maths.groups import hand
from kit.page.blocks import Block, Strip, Text
from kit.pictures import elements, track
from kit.pictures.dice import die_picture
from kit.pictures.equations import equation
from kit.tasks.groups import LARGE
from kit.teaching.practice import Problem, task

WORST = min(SIX_SIDED)
FACE_TO_RING = 8.5


@task(unfit=needs_a_number_to_beat)
def which_to_keep(deal: JoggingDeal) -> Problem | None:
    """The three lowest dice that score whatever the last one shows. No chances need to be weighed."""
    lead_up, state = turn_start(deal)
    by_rank, say = _rolls_by_rank_of_spare(state.to_beat), deal.say
    if len(by_rank) < DICE - 1:
        return None
    roll = deal.rng.choice(deal.rng.choice(by_rank))
    spare = _spare_die(roll, state.to_beat)
    is_kept = [place != roll.index(spare) for place in range(DICE)]
    keep = hand(*(die for die, kept in zip(roll, is_kept, strict=True) if kept))
    kept, least = sum(keep), sum(keep) + WORST

    def draw() -> list[Block]:
        at_worst = equation(track.total_box(kept), "+", die_picture(WORST), "=", track.total_box(least), gap=1.5)
        check = elements.to_answer(say, at_worst, deal.words("worst_alt", worst=WORST), kept, least)
        dice = elements.dice_to_ring(roll, is_kept, LARGE, say, deal.maths.die)
        return [number_to_beat(say, state.to_beat), dice, Strip([Text(deal.words("check")), check])]

    lower = max((sum(roll) - die for die in roll if die > spare), default=0)
    facts = {"keep": list(keep), "kept": kept, "least": least, "to_beat": state.to_beat, "lower": lower}
    identity, plays = (hand(*roll), state.to_beat), [Play.of(state, roll, Move(keep))]
    return Problem(deal, identity, facts, draw, list(keep), lead_up, plays, place=roll.index(spare))


@task(unfit=needs_a_number_to_beat)
def count_the_faces(deal: JoggingDeal) -> Problem | None:
    (lead_up, state, roll), say = any_turn(deal), deal.say
    kept = hand(*roll)[1:]
    faces = [face for face in SIX_SIDED if sum(kept) + face > state.to_beat]
    if not 0 < len(faces) < len(SIX_SIDED):
        return None
    keeping = Play.of(state, roll, Move(kept))

    def draw() -> list[Block]:
        to_count = elements.faces_to_count(faces, FACE_TO_RING, say, deal.maths.die)
        return [number_to_beat(say, state.to_beat), elements.with_one_rolling(kept, say, deal.maths.die), *to_count]

    facts = {"faces": faces, "kept": sum(kept), "to_beat": state.to_beat}
    plays = [played_low(keeping.after, (face,)) for face in faces]
    return Problem(deal, (kept, state.to_beat), facts, draw, len(faces), [*lead_up, keeping], plays)


def _spare_die(roll: Roll, to_beat: int) -> int:
    """The highest that can be rolled again with no risk of a miss, or 0."""
    return max((die for die in roll if sum(roll) - die + WORST > to_beat), default=0)


@cache
def _rolls_by_rank_of_spare(to_beat: int) -> list[list[Roll]]:
    """A rank is chosen first, so that neither "keep the highest" nor "keep the lowest" is usually right."""
    by_rank: dict[int, list[Roll]] = {}
    for roll in every_roll():
        if (spare := _spare_die(roll, to_beat)) > WORST and roll.count(spare) == 1:
            by_rank.setdefault(hand(*roll).index(spare), []).append(roll)
    return list(by_rank.values())
