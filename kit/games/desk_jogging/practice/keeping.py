"""Problems on which dice to keep."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from math import ceil

from kit.engine.rules import Play
from kit.games.desk_jogging.plays import played_low
from kit.games.desk_jogging.practice.rolls import JoggingDeal, any_turn, needs_a_number_to_beat, number_to_beat
from kit.games.desk_jogging.rules import Move
from kit.maths.dice import Die, Roll
from kit.maths.groups import DICE, Hand, hand, likely_hands, without
from kit.page.blocks import Block, Figure, Strip, Text
from kit.page.shapes import side_by_side, stack
from kit.pictures import art, elements, track
from kit.pictures.dice import USUAL_DIE
from kit.pictures.equations import equation
from kit.pictures.worth import valued_dice, valued_die, valued_figure
from kit.tasks.groups import LARGE, on_groups, to_answer
from kit.teaching.practice import Problem

FACE_TO_RING = 8.5
MOST_IN_A_ROW = 6


@on_groups(unfit=needs_a_number_to_beat)
def which_to_keep(deal: JoggingDeal) -> Problem | None:
    """The three lowest dice that score whatever the last one shows. No chances need to be weighed."""
    (lead_up, state, _), worth, die = any_turn(deal), deal.rules.worth, deal.maths.die
    if len(by_rank := _hands_by_rank_of_spare(die, state.to_beat)) < DICE - 1:
        return None
    roll, worst = deal.shuffled(deal.rng.choice(deal.rng.choice(by_rank))), min(die)
    spare = _spare_die(roll, state.to_beat - worst)
    keep = without(roll, (spare,))
    kept, least = sum(keep), sum(keep) + worst

    def draw() -> list[Block]:
        last_die = valued_die(worst, USUAL_DIE, worth)
        at_worst = equation(track.sum_box(kept, worth), "+", last_die, "=", track.sum_box(least, worth), gap=1.5)
        check = to_answer(deal, at_worst, deal.words("worst_alt", worst=worst), kept, least)
        dice = _to_ring(deal, roll, [face != spare for face in roll], LARGE)
        return [number_to_beat(deal, state.to_beat), dice, Strip([Text(deal.words("check")), check])]

    lower = max((sum(roll) - face for face in roll if face > spare), default=0)
    pips = {"adds": worst, "kept": kept, "least": least, "to_beat": state.to_beat}
    facts = {"keep": keep, "worst": worst, "lower": lower and worth.of(lower)}
    facts |= {name: worth.of(each) for name, each in pips.items()}
    identity, plays = (hand(*roll), state.to_beat), [Play.of(state, roll, Move(keep))]
    return Problem(deal, identity, facts, draw, list(keep), lead_up, plays, place=roll.index(spare))


@on_groups(unfit=needs_a_number_to_beat)
def count_the_faces(deal: JoggingDeal) -> Problem | None:
    (lead_up, state, roll), say, die = any_turn(deal), deal.say, deal.maths.die
    kept, worth = hand(*roll)[1:], deal.rules.worth
    faces = [face for face in die if sum(kept) + face > state.to_beat]
    if not 0 < len(faces) < len(die):
        return None
    keeping = Play.of(state, roll, Move(kept))

    def draw() -> list[Block]:
        rolling = side_by_side([valued_dice(kept, USUAL_DIE, worth), art.writing_box(USUAL_DIE, "?")], gap=1.4)
        return [
            number_to_beat(deal, state.to_beat),
            Figure(rolling, say("practice.hidden_alt", seen=kept)),
            _to_ring(deal, die, [face in faces for face in die], FACE_TO_RING),
            Strip([elements.box_figure(say, answer=len(faces)), Text(say("practice.out_of", count=len(die)))]),
        ]

    facts = {"faces": faces, "out_of": len(die), "kept": worth.of(sum(kept)), "to_beat": worth.of(state.to_beat)}
    plays = [played_low(keeping.after, (face,)) for face in faces]
    return Problem(deal, (kept, state.to_beat), facts, draw, len(faces), [*lead_up, keeping], plays)


def _to_ring(deal: JoggingDeal, faces: Roll, right: Sequence[bool], size: float) -> Figure:
    """Dice in even rows. An answered sheet rings the right ones."""
    worth, across = deal.rules.worth, ceil(len(faces) / ceil(len(faces) / MOST_IN_A_ROW))
    dice = [art.to_ring(valued_die(face, size, worth), is_so, 1) for face, is_so in zip(faces, right, strict=True)]
    rows = stack((side_by_side(dice[first : first + across], gap=1) for first in range(0, len(dice), across)), gap=1)
    return elements.to_answer(deal.say, rows, valued_figure(faces, deal.say, worth).alt, *compress(faces, right))


def _spare_die(roll: Roll, above: int) -> int:
    """The highest die that can be left out so that the others still make more than this, or 0."""
    return max((face for face in roll if sum(roll) - face > above), default=0)


@lru_cache(maxsize=256)
def _hands_by_rank_of_spare(die: Die, to_beat: int) -> list[list[Hand]]:
    """A rank is chosen first, so that neither "keep the highest" nor "keep the lowest" is usually right."""
    by_rank: dict[int, list[Hand]] = {}
    for dice, count in likely_hands((die,) * DICE).items():
        if (spare := _spare_die(dice, to_beat - min(die))) > min(die) and dice.count(spare) == 1:
            by_rank.setdefault(dice.index(spare), []).extend([dice] * count)
    return list(by_rank.values())
