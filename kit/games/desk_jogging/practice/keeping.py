"""Problems on which dice to keep."""

from functools import cache

from kit.engine.rules import Play
from kit.games.desk_jogging.plays import played_low
from kit.games.desk_jogging.practice.rolls import JoggingDeal, any_turn, needs_a_number_to_beat, number_to_beat
from kit.games.desk_jogging.rules import DICE, Move
from kit.maths.dice import Die, Roll, ways
from kit.maths.groups import Hand, hand, without
from kit.page.blocks import Block, Strip, Text
from kit.pictures import elements, track
from kit.pictures.dice import die_picture
from kit.pictures.equations import equation
from kit.tasks.groups import LARGE
from kit.teaching.practice import Problem, task

FACE_TO_RING = 8.5


@task(unfit=needs_a_number_to_beat)
def which_to_keep(deal: JoggingDeal) -> Problem | None:
    """The three lowest dice that score whatever the last one shows. No chances need to be weighed."""
    (lead_up, state, _), say, die = any_turn(deal), deal.say, deal.maths.die
    if len(by_rank := _hands_by_rank_of_spare(die, state.to_beat)) < DICE - 1:
        return None
    roll, worst = deal.shuffled(deal.rng.choice(deal.rng.choice(by_rank))), min(die)
    spare = _spare_die(roll, state.to_beat - worst)
    keep = without(roll, (spare,))
    kept, least = sum(keep), sum(keep) + worst

    def draw() -> list[Block]:
        at_worst = equation(
            track.total_box(kept), "+", die_picture(worst, die=die), "=", track.total_box(least), gap=1.5
        )
        check = elements.to_answer(say, at_worst, deal.words("worst_alt", worst=worst), kept, least)
        dice = elements.dice_to_ring(roll, [face != spare for face in roll], LARGE, say, die)
        return [number_to_beat(say, state.to_beat), dice, Strip([Text(deal.words("check")), check])]

    lower = max((sum(roll) - face for face in roll if face > spare), default=0)
    facts = {"keep": keep, "worst": worst, "kept": kept, "least": least, "to_beat": state.to_beat, "lower": lower}
    identity, plays = (hand(*roll), state.to_beat), [Play.of(state, roll, Move(keep))]
    return Problem(deal, identity, facts, draw, list(keep), lead_up, plays, place=roll.index(spare))


@task(unfit=needs_a_number_to_beat)
def count_the_faces(deal: JoggingDeal) -> Problem | None:
    (lead_up, state, roll), say, die = any_turn(deal), deal.say, deal.maths.die
    kept = hand(*roll)[1:]
    faces = [face for face in die if sum(kept) + face > state.to_beat]
    if not 0 < len(faces) < len(die):
        return None
    keeping = Play.of(state, roll, Move(kept))

    def draw() -> list[Block]:
        to_count = elements.faces_to_count(faces, FACE_TO_RING, say, die)
        return [number_to_beat(say, state.to_beat), elements.with_one_rolling(kept, say, die), *to_count]

    facts = {"faces": faces, "out_of": len(die), "kept": sum(kept), "to_beat": state.to_beat}
    plays = [played_low(keeping.after, (face,)) for face in faces]
    return Problem(deal, (kept, state.to_beat), facts, draw, len(faces), [*lead_up, keeping], plays)


def _spare_die(roll: Roll, above: int) -> int:
    """The highest die that can be left out so that the others still make more than this, or 0."""
    return max((face for face in roll if sum(roll) - face > above), default=0)


@cache
def _hands_by_rank_of_spare(die: Die, to_beat: int) -> list[list[Hand]]:
    """A rank is chosen first, so that neither "keep the highest" nor "keep the lowest" is usually right."""
    by_rank: dict[int, list[Hand]] = {}
    for dice, count in ways((die,) * DICE).items():
        if (spare := _spare_die(dice, to_beat - min(die))) > min(die) and dice.count(spare) == 1:
            by_rank.setdefault(dice.index(spare), []).extend([dice] * count)
    return list(by_rank.values())
