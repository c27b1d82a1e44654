"""The problems that end a worksheet. Each is one turn on the track, and says all that it needs of the rules."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from random import Random

from kit.engine.rules import Play
from kit.engine.steps import Facts
from kit.games.desk_jogging.plays import JoggingPlay, played_low
from kit.games.desk_jogging.rules import Move, Rules, State
from kit.maths.dice import Roll, throw
from kit.maths.groups import DICE, cut, different_sums, groupings, hand, sums
from kit.maths.worth import Worth
from kit.page.blocks import Block, Figure
from kit.page.shapes import Ink, Picture, Place, Rect, solid
from kit.pictures import art, elements, track
from kit.pictures.equations import added, blank_die, equation
from kit.pictures.worth import valued_die, valued_figure
from kit.remembering import remembered
from kit.tasks.strips import DIE, fact, in_a_strip, strip
from kit.teaching.levels import SUPPORT
from kit.teaching.practice import Deal, Problem

JoggingDeal = Deal[Rules, State, Move]

GAMES, ROUNDS = 8, 5  # Of the short games whose positions are used.
UNLIKE = 3  # Of a roll's dice.
LEGS = 2.5  # Of the first hurdle, and how much higher each is than the last.
BETWEEN_HURDLES = 6.0


@dataclass(frozen=True)
class Turn:
    """A roll that scores, after the pupil has a total already."""

    lead_up: Sequence[JoggingPlay]
    roll: Roll

    @property
    def state(self) -> State:
        return self.lead_up[-1].after

    @property
    def worth(self) -> Worth:
        return self.state.rules.worth

    @property
    def pips(self) -> tuple[int, int, int]:
        """The total before, the points, and the total after."""
        before, points = self.state.scores[0], sum(self.roll)
        return before, points, before + points

    @property
    def facts(self) -> Facts:
        named = zip(("before", "points", "after"), self.worth.of_each(self.pips), strict=True)
        return {"worths": self.worth.of_each(self.roll), **dict(named)}

    def uses(self, *terms: int) -> set[Hashable]:
        """The facts of adding these up from the left, and then to the total."""
        steps = [(total, term, total + term) for total, term in zip(accumulate(terms), terms[1:], strict=False)]
        return {fact(*self.worth.of_each(each)) for each in (*steps, self.pips)}


@remembered
def _openings(rules: Rules) -> list[Sequence[JoggingPlay]]:
    """Short games, each up to a turn of the first player's. The others always roll low, which is quick to play."""
    rng, dice, found = Random(0), rules.start().dice, list[Sequence[JoggingPlay]]()
    low = tuple(map(min, dice))
    for _ in range(GAMES):
        state, plays = rules.start(), list[JoggingPlay]()
        while not state.ending and state.round <= ROUNDS:
            plays.append(played_low(state, low if state.player else throw(dice, rng)))
            state = plays[-1].after
            if not state.player and not state.ending and state.scores[0]:
                found.append(tuple(plays))
    return found


def _any_turn(deal: JoggingDeal, is_gentle: bool = False) -> Turn | None:
    """Its dice differ, as far as they can, and none is worth nothing. Gentle ones make no more than the average."""
    if not (openings := _openings(deal.rules)):
        return None
    faces = [*filter(None, deal.maths.die)]
    roll = tuple(deal.rng.choices(faces, k=DICE))
    turn, most = Turn(deal.rng.choice(openings), roll), DICE * (sum(faces) / len(faces) if is_gentle else faces[-1])
    return turn if len({*roll}) >= min(UNLIKE, len(faces)) and turn.state.to_beat < sum(roll) <= most else None


def _on_the_track(*parts: Picture | str) -> Picture:
    """Totals and signs, along a lane."""
    row = equation(*parts)
    lane = Rect(track.STOP / 2, row.height / 4, row.width - track.STOP, row.height / 2, solid(Ink.TINT))
    return Picture(row.width, row.height, [lane, Place(0, 0, row)])


def _to_answer(deal: JoggingDeal, picture: Picture, alt: str, *pips: int) -> Figure:
    return elements.to_answer(deal.say, picture, alt, *map(deal.rules.worth.written, pips))


@in_a_strip()
def jog_on(deal: JoggingDeal) -> Problem | None:
    """Add four dice, and then add their points to the total."""
    if not (turn := _any_turn(deal, is_gentle=deal.level == SUPPORT)):
        return None
    (before, points, after), worth, facts = turn.pips, turn.worth, turn.facts

    def draw() -> list[Block]:
        box = track.sum_box(points, worth)
        dice = equation(*added(valued_die(face, DIE, worth) for face in turn.roll), "=", box, gap=0.8)
        totals = _on_the_track(track.total(before, worth), "+", box, "=", track.total_box(after, worth))
        to_add = _to_answer(deal, dice, deal.say("practice.sum_alt", pair=facts["worths"], parts="", adds=True), points)
        return strip(to_add, _to_answer(deal, totals, deal.words("jog_on_alt", **facts), points, after))

    value, plays = {"points": facts["points"], "total": facts["after"]}, [played_low(turn.state, turn.roll)]
    return Problem(
        deal, (before, hand(*turn.roll)), facts, draw, value, turn.lead_up, plays, uses=turn.uses(*turn.roll)
    )


@in_a_strip()
def die_to_land(deal: JoggingDeal) -> Problem | None:
    """From two totals, back to the points between them, and then to what one die is worth."""
    if not (turn := _any_turn(deal)):
        return None
    (before, points, after), worth, at = turn.pips, turn.worth, deal.rng.randrange(DICE)
    seen = [face for place, face in enumerate(turn.roll) if place != at]
    facts = turn.facts | {"seen": worth.of_each(seen), "hidden": worth.of(turn.roll[at])}

    def draw() -> list[Block]:
        box, faces = track.sum_box(points, worth), [valued_die(face, DIE, worth) for face in seen]
        faces.insert(at, blank_die(turn.roll[at], DIE) if worth.is_plain else track.sum_box(turn.roll[at], worth))
        totals = _on_the_track(track.total(before, worth), "+", box, "=", track.total(after, worth))
        dice, dice_alt = equation(*added(faces), "=", box, gap=0.8), deal.words("one_hidden_alt", **facts)
        between = _to_answer(deal, totals, deal.words("die_to_land_alt", **facts), points)
        return strip(between, _to_answer(deal, dice, dice_alt, turn.roll[at], points))

    identity, plays = (before, hand(*seen), points), [played_low(turn.state, turn.roll)]
    uses = turn.uses(*seen, turn.roll[at])
    return Problem(deal, identity, facts, draw, facts["hidden"], turn.lead_up, plays, uses=uses, place=at)


@in_a_strip()
def over_the_hurdles(deal: JoggingDeal) -> Problem | None:
    """Just one pair of sums goes up from the number to beat, and the dice do not lie in those groups."""
    if not (turn := _any_turn(deal)) or not (to_beat := turn.state.to_beat) or 2 * to_beat >= sum(turn.roll):
        return None
    (before, _, after), worth, dice = turn.pips, turn.worth, hand(*turn.roll)
    right = [each for each in groupings(dice, to_beat) if len(each) == 2]
    if len(different_sums(right)) != 1 or any(sorted(sums(cut(turn.roll, (n,)))) == sums(right[0]) for n in (1, 2, 3)):
        return None
    both = sums(right[0])
    facts = turn.facts | {
        "to_beat": worth.of(to_beat),
        "sums": worth.of_each(both),
        "groups": worth.of_groups(right[0]),
    }

    def draw() -> list[Block]:
        boxes = [track.sum_box(each, worth) for each in both]
        given = elements.piece(art.sign(worth.written(to_beat), 14, bold=True), boxes[0].width, boxes[0].height)
        boards = [art.ringed(given, 0), *boxes]
        hurdles = track.rising([track.hurdle(each, LEGS * n) for n, each in enumerate(boards, 1)], BETWEEN_HURDLES)
        totals = _on_the_track(track.total(before, worth), art.arrow(5), track.total_box(after, worth))
        return strip(
            valued_figure(turn.roll, deal.say, worth, DIE - 1),
            _to_answer(deal, hurdles, deal.words("hurdles_alt", **facts), *both),
            _to_answer(deal, totals, deal.words("over_the_hurdles_alt", **facts), after),
        )

    value = {"sums": facts["sums"], "total": facts["after"]}
    plays = [Play.of(turn.state, turn.roll, Move(dice, each)) for each in right]
    return Problem(deal, (before, to_beat, dice), facts, draw, value, turn.lead_up, plays, uses=turn.uses(*both))
