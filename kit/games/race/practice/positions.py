"""Problems on a position from a game."""

from collections.abc import Sequence
from functools import lru_cache
from math import floor

from kit.engine.dice import Roll, throw
from kit.engine.odds import TooSlow
from kit.engine.practice import Deal, Plays, Problem
from kit.engine.replay import Step
from kit.engine.rules import Play
from kit.engine.steps import Facts
from kit.games.race import figures, odds
from kit.games.race.practice.sums import played, worked
from kit.games.race.rules import DICE, Move, State, pairings, placed, splits
from kit.page import art, parts
from kit.page.blocks import Block, Figure, Strip, Text
from kit.page.shapes import row

LEVELS_SHOWN = 6
EARLY = {1: 8, 2: 30, 3: 40}  # How many rolls into a game a position may be, by level.
QUICK = 200  # Positions that the solver may visit for one problem.
CLEAR = 0.1  # The least gap between stopping and rolling, in squares, that is worth asking about.


def move_the_markers(deal: Deal) -> Problem | None:
    if not (found := _position(deal)):
        return None
    lead_up, state = found
    plays: list[Play[State, Move]] = []
    now = state
    for _ in range(1 if deal.level == 1 or deal.rules.one_roll else 2):
        roll = throw(DICE, deal.rng)
        if not (both := [split for split in splits(roll) if not now.split_obstacle(*split)]):
            return None
        plays.append(played(now, roll, deal.rng.choice(both)))
        now = now.climb(plays[-1].move.sums)
    moved = [(column, level) for column, level in placed(now.markers).items() if level != state.markers[column]]
    if not moved or max(now.markers) > LEVELS_SHOWN:
        return None
    pairs = [pairings(play.roll)[splits(play.roll).index(play.move.sums)] for play in plays]
    rings = [row([art.ringed(art.dice(pair, 6.5), 0.9) for pair in each], gap=1) for each in pairs]
    dice = Strip([Figure(r, deal.say("practice.pairs_alt", pairs=p)) for r, p in zip(rings, pairs, strict=True)], gap=6)
    facts = {"workings": [worked(deal, each)["working"] for each in pairs], "moved": moved}
    return Problem((_seen(state), tuple(pairs)), facts, [dice, board(deal, state)], lead_up, then=plays)


def bust_or_safe(deal: Deal) -> Problem | None:
    if not (found := _position(deal)) or found[1].free_markers > 1:
        return None
    (lead_up, state), say = found, deal.say
    roll = throw(DICE, deal.rng)
    options = state.options(roll)
    # The first level's rolls have few splits to try.
    if bool(options) != deal.yes or (deal.level == 1 and len(splits(roll)) > 2):
        return None
    choice = parts.tick_boxes(say, say("practice.bust"), say("practice.safe"))
    line = Strip([parts.dice_figure(roll, say, art.SMALL_DIE), *choice.items], gap=1.5)
    facts = {"verdicts": _verdicts(deal, state, roll), "bust": not options}
    return Problem(_asked(state, roll), facts, [line, board(deal, state)], lead_up, _every_play(state, roll))


def which_splits(deal: Deal) -> Problem | None:
    if not (found := _position(deal)):
        return None
    (lead_up, state), say = found, deal.say
    roll = throw(DICE, deal.rng)
    playable = [bool(state.plays_of(*split)) for split in splits(roll)]
    if all(playable) or not any(playable):
        return None
    dice = parts.dice_figure(roll, say, art.SMALL_DIE)
    if deal.level == 3:
        line = Strip([dice, parts.box_figure(say, 44)])
    else:
        line = Strip([Text(say("practice.split", sums=split), "subheading") for split in splits(roll)], gap=8)
    facts = {"verdicts": _verdicts(deal, state, roll), "listed": deal.level < 3, "roll": list(roll)}
    return Problem(_asked(state, roll), facts, [line, board(deal, state)], lead_up, _every_play(state, roll))


def find_the_mistake(deal: Deal) -> Problem | None:
    """A slip that children make: a sum one out, three dice and one, a sum left out, a marker too many, a false bust."""
    if not (found := _position(deal)):
        return None
    (lead_up, state), rng, say = found, deal.rng, deal.say
    roll = throw(DICE, rng)
    first, second = rng.choice(splits(roll))
    slips: Sequence[list[int]] = (
        [first, second + 1],
        [max(roll), sum(roll) - max(roll)],
        [second],
        *[[first, second]] * 4,
        [],
    )
    sums = sorted(rng.choice(slips))
    step = Step(roll, {"play": sums} if sums else {}, mistake=True)
    if not all(2 <= each <= 12 for each in sums) or not (fault := deal.fault(state, step)):
        return None
    blocks: list[Block] = [
        Strip([parts.dice_figure(roll, say, art.SMALL_DIE), parts.box_figure(say, 44)]),
        board(deal, state),
    ]
    return Problem((_asked(state, roll), tuple(sums)), {"sums": sums, "fault": fault}, blocks, lead_up, mistake=step)


def stop_or_roll(deal: Deal) -> Problem | None:
    """Never where stopping would claim a column, which is worth more than its squares."""
    if not (found := _position(deal)) or not found[1].gained or found[1].topped:
        return None
    (lead_up, state), say = found, deal.say
    facts = _stop_or_roll(state)
    if not facts or facts["roll"] != deal.yes:
        return None
    last = lead_up[-1]
    answer = played(last.before, last.roll, last.move.sums, stop=not deal.yes)
    blocks: list[Block] = [parts.tick_boxes(say, say("practice.stop"), say("practice.roll")), board(deal, state)]
    return Problem(_seen(state), facts, blocks, lead_up[:-1], [answer])


@lru_cache(maxsize=4096)
def _stop_or_roll(state: State) -> Facts | None:
    """Where one more roll already beats stopping, that settles it. Otherwise only the solver does."""
    stop, rolling = state.gained, odds.one_more_roll(state)
    if rolling <= stop:
        try:
            rolling = odds.Turn(QUICK).roll_value(state)
        except TooSlow:
            return None
    if abs(rolling - stop) < CLEAR:
        return None
    # Rounded down where the key says "at least".
    tenths = (floor(rolling * 10) if rolling > stop else round(rolling * 10)) / 10
    survive = odds.surviving_rolls(state) / odds.ROLLS
    return {"roll": rolling > stop, "squares": stop, "rolling": tenths, "survive": survive}


def board(deal: Deal, state: State) -> Figure:
    return figures.position(state, range(1, min(max(deal.rules.tops), LEVELS_SHOWN) + 1), deal.say)


def _position(deal: Deal) -> tuple[Plays, State] | None:
    """One that the small picture shows whole, with every top that a marker could reach."""
    lead_up, state = deal.position(EARLY[deal.level])
    highest = LEVELS_SHOWN if max(deal.rules.tops) <= LEVELS_SHOWN else LEVELS_SHOWN - 1
    return (lead_up, state) if max(map(max, (state.markers, *state.saved))) <= highest else None


def _verdicts(deal: Deal, state: State, roll: Roll) -> list[str]:
    verdicts = []
    for split in splits(roll):
        column, why = state.split_obstacle(*split) or (0, "")
        facts = {
            "column": column,
            "why": why,
            "columns": sorted({each for each in split if state.obstacle(each) == why}),
        }
        verdicts.append(deal.say("practice.verdict", sums=split, plays=state.plays_of(*split), **facts))
    return verdicts


def _every_play(state: State, roll: Roll) -> Plays:
    return [played(state, roll, sums) for sums in state.options(roll) or [()]]


def _seen(state: State) -> tuple[object, ...]:
    return state.markers, state.saved


def _asked(state: State, roll: Roll) -> tuple[object, ...]:
    return _seen(state), tuple(sorted(roll))
