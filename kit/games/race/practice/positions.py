"""Problems on what a roll allows, in a position from a game."""

from collections.abc import Sequence
from itertools import permutations
from random import Random

from kit.engine.replay import Step
from kit.games.race.figures import for_fractions
from kit.games.race.practice import FOR_A_ROLL, RaceDeal, every_play, needs_busts, needs_few_splits, rolls_to_try
from kit.games.race.practice.excerpts import beside, either, for_a_roll, identity, position, roll_line, widest
from kit.games.race.rules import State, Sums
from kit.games.race.small_board import SmallBoard
from kit.maths.dice import Roll
from kit.maths.making import Maths
from kit.maths.numbers import Number
from kit.messages import Message
from kit.page.blocks import Blank, Block, Figure, Say
from kit.page.markup import plain
from kit.page.shapes import Label, Picture, Size
from kit.pictures import art
from kit.pictures.equations import room_for_numbers
from kit.remembering import remembered_widely
from kit.tasks.needs import needs_a_calculation
from kit.teaching.levels import STRETCH, SUPPORT
from kit.teaching.practice import Problem, task

SPLIT_TO_RING = Size(24.0, 5.0)
AND = 11.0  # The room for that word.


@task(unfit=needs_busts, two_way=True, reminders=FOR_A_ROLL, widest=widest)
def bust_or_safe(deal: RaceDeal) -> Problem | None:
    (lead_up, state), say = position(deal), deal.say
    if state.free_climbers > 1:
        return None
    most_splits = 2 if deal.level == SUPPORT else 3
    rolls = (each for each in rolls_to_try(deal) if len(deal.rules.splits(each)) <= most_splits)
    suitable = (each for each in rolls if bool(state.options(each)) == deal.yes)
    if not (roll := next(suitable, None)) or not (excerpt := for_a_roll(state, roll)):
        return None
    roll = _blocked_as_it_lies(state, roll, deal.rng)

    def draw() -> list[Block]:
        working = Blank(answer=_what_to_play(state, roll, say))
        return [roll_line(state, roll, say), *beside([working, *either(say, "bust", "safe", deal.yes)], excerpt, say)]

    facts = {"verdicts": _verdicts(state, roll, say), "bust": not deal.yes}
    value = "safe" if deal.yes else "bust"
    return Problem(deal, _asked(excerpt, state, roll), facts, draw, value, lead_up, every_play(state, roll))


@task(unfit=needs_few_splits, reminders=FOR_A_ROLL, widest=widest)
def which_splits(deal: RaceDeal) -> Problem | None:
    (lead_up, state), say = position(deal), deal.say
    if not (roll := next(rolls_to_try(deal), None)):
        return None
    splits = deal.rules.splits(roll)
    playable = [split for split in splits if state.plays_of(*split)]
    if not 0 < len(playable) < len(splits) or not (excerpt := for_a_roll(state, roll)):
        return None
    is_listed, listed = deal.level < STRETCH, deal.shuffled(splits)

    def draw() -> list[Block]:
        room: list[Block]
        if is_listed:
            room = [_to_ring(split, split in playable, deal.maths, say) for split in listed]
        else:  # Always two lines, so that they do not tell how many splits there are.
            first, *second = (say("practice.split", sums=split) for split in playable)
            room = [Blank(answer=first), Blank(answer=second[0] if second else "")]
        return [roll_line(state, roll, say), *beside(room, excerpt, say)]

    value = sorted(map(list, playable))
    facts = {"verdicts": _verdicts(state, roll, say), "listed": is_listed}
    asked, place = _asked(excerpt, state, roll), listed[0] in playable if is_listed else None
    return Problem(deal, asked, facts, draw, value, lead_up, every_play(state, roll), place=place)


def needs_room_for_a_slip(deal: RaceDeal) -> Message | None:
    return needs_a_calculation(deal) or needs_few_splits(deal)


@task(unfit=needs_room_for_a_slip, reminders=FOR_A_ROLL, widest=widest)
def find_the_mistake(deal: RaceDeal) -> Problem | None:
    """What did Sam do wrong? A sum is one out, of three dice, left out or blocked; or the bust is false."""
    (lead_up, state), rng, say = position(deal), deal.rng, deal.say
    if not (roll := next(rolls_to_try(deal), None)):
        return None
    splits, columns = deal.rules.splits(roll), deal.rules.columns
    first, second = rng.choice(splits)
    slips: Sequence[tuple[str, list[Number]]] = (
        ("wrong-sums", [first, next((each for each in columns if each > second), second)]),
        ("wrong-sums", _misread(deal, roll, second)),
        ("one-sum", [second]),
        *[("blocked", [first, second])] * 5,
        ("no-bust", []),
    )
    slip, sums = rng.choice(slips)
    sums = sorted(map(deal.rules.as_on_the_board, sums))
    is_another_slip = slip == "one-sum" and state.obstacle(second)
    if is_another_slip or not set(sums) <= set(columns) or not (excerpt := for_a_roll(state, roll)):
        return None
    step = Step(roll, {"play": sums} if sums else {}, mistake=True)
    is_a_true_split = slip == "wrong-sums" and tuple(sums) in splits
    if is_a_true_split or not (fault := deal.fault(state, step)):
        return None
    in_short = say("practice.slip", slip=slip)

    def draw() -> list[Block]:
        lines = [Blank(answer=in_short), Blank(answer=_what_to_play(state, roll, say))]
        return [roll_line(state, roll, say), *beside(lines, excerpt, say)]

    facts = {"sums": sums, "fault": fault, "slip": in_short}
    asked = _asked(excerpt, state, roll), tuple(sums)
    return Problem(deal, asked, facts, draw, slip, lead_up, mistake=step, uses={slip})


def _misread(deal: RaceDeal, roll: Roll, second: Number) -> list[Number]:
    """Of sums, one die and the total of the other three. Otherwise a true number, and the face of a die."""
    return [max(roll), sum(roll) - max(roll)] if deal.maths.is_written("a + b") else [max(roll), second]


def _blocked_as_it_lies(state: State, roll: Roll, rng: Random) -> Roll:
    """The roll in an order whose left pair is in no safe split, if there is one. So a pupil must try other splits."""
    safe = {column for split in state.rules.splits(roll) if state.plays_of(*split) for column in split}
    left_pairs = {each.dice for column in safe for each in state.rules.maths.ways_to_make(column)}
    orders = [order for order in permutations(roll) if order[: len(roll) // 2] not in left_pairs]
    return rng.choice(orders) if orders else roll


def _to_ring(split: Sums, is_right: bool, maths: Maths, say: Say) -> Figure:
    words = say("practice.split", sums=split)
    width = max(SPLIT_TO_RING.width, 2 * room_for_numbers(maths, 14).width + AND)
    height = SPLIT_TO_RING.height + for_fractions(maths, 14)
    picture = art.to_ring(Picture(width, height, [Label(width / 2, height / 2, plain(words), 14, bold=True)]), is_right)
    return Figure(picture, words, "centre", answer_alt=say("practice.ringed") if is_right else "")


def _what_to_play(state: State, roll: Roll, say: Say) -> str:
    return say("practice.to_play", plays=state.options(roll))


def _verdicts(state: State, roll: Roll, say: Say) -> list[str]:
    """For each split, whether it can be played and why not. The playable ones come first."""
    verdicts = []
    plays_by_split = {split: state.plays_of(*split) for split in state.rules.splits(roll)}
    for split, plays in sorted(plays_by_split.items(), key=lambda item: not item[1]):
        column, why = state.split_obstacle(*split) or (0, "")
        columns = sorted({each for each in split if state.obstacle(each) == why})
        verdicts.append(_verdict(say, split, tuple(plays), column, why, tuple(columns)))
    return verdicts


@remembered_widely
def _verdict(say: Say, split: Sums, plays: Sequence[Sums], column: Number, why: str, columns: Sums) -> str:
    return say("practice.verdict", sums=split, plays=plays, column=column, why=why, columns=columns)


def _asked(excerpt: SmallBoard, state: State, roll: Roll) -> tuple[object, ...]:
    return identity(excerpt), state.free_climbers, tuple(sorted(roll))
