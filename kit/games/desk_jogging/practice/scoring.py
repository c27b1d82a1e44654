"""Problems on keeping the score."""

from itertools import pairwise

from kit.engine.dice import throw
from kit.engine.practice import Deal, Plays, Problem
from kit.engine.replay import Step
from kit.engine.rules import Play
from kit.engine.steps import Facts
from kit.games.desk_jogging import figures
from kit.games.desk_jogging.odds import lowest_last_groups
from kit.games.desk_jogging.practice.grouping import FOUR_DICE, any_groups, early_turn, number_to_beat, scored, way
from kit.games.desk_jogging.rules import Move, State, groupings, hand
from kit.page import art, parts
from kit.page.blocks import Blank, Block, Cell, Strip, Table, Text

ROUNDS = {1: 3, 2: 5, 3: 6}  # In a paper round, by level.


def fill_the_scoresheet(deal: Deal) -> Problem | None:
    lead_up, state = early_turn(deal)
    plays, say = _rounds(deal, state, 3), deal.say
    mine = [play for play in plays if play.before.player == 0]
    if len(mine) < 2 or len(mine[0].move.groups) < 2:
        return None
    rows: list[list[Cell]] = [[say(key) for key in ("practice.groups", "scoresheet.total", "scoresheet.to_beat")]]
    for play in mine:
        groups = figures.ringed_groups(play.move.groups or (play.move.keep,), say, 6)
        rows.append([Strip([groups], align="centre"), "", ""])
    facts = {"score": state.scores[0], "to_beat": state.to_beat, "rounds": [_round_facts(deal, play) for play in mine]}
    identity = state.scores[0], state.to_beat, tuple(play.move for play in mine)
    return Problem(identity, facts, [Table(rows, [44, 18, 23], art.WRITING_HEIGHT)], lead_up, then=plays)


def paper_round(deal: Deal) -> Problem:
    """The pupil plays the first player's turns, always with the lowest last group, which fixes every number."""
    plays, say = _rounds(deal, deal.rules.start(), ROUNDS[deal.level]), deal.say
    mine = [play for play in plays if play.before.player == 0]
    headings = ("scoresheet.round", "practice.dice", "practice.group_sums", "scoresheet.total", "scoresheet.to_beat")
    rows: list[list[Cell]] = [[say(key) for key in headings]]
    for number, play in enumerate(mine, 1):
        rows.append([str(number), Strip([parts.dice_figure(play.roll, say, 7.5)], align="centre"), "", "", ""])
    table = Table(rows, [17, 39, 30, 16, 19], art.WRITING_HEIGHT + 1)
    facts = {"rounds": [_round_facts(deal, play) for play in mine]}
    return Problem(tuple(play.move.keep for play in mine), facts, [table], then=plays)


def find_the_mistake(deal: Deal) -> Problem | None:
    """A slip that children make: sums that do not rise, a first sum too low, the wrong number carried forward."""
    lead_up, state = early_turn(deal)
    roll, rng, say = throw(FOUR_DICE, deal.rng), deal.rng, deal.say
    groups = any_groups(deal, roll)
    sums = [sum(group) for group in groups]
    # One slip only, and a near miss.
    falls = [after - before for before, after in pairwise([state.to_beat, *sums]) if after <= before]
    if len(falls) > 1 or min(falls, default=0) < -1:
        return None
    claims: Facts = {"points": sum(roll), "to-beat": sums[-1]}
    if groups in groupings(hand(*roll), state.to_beat):
        claims |= rng.choice(
            [{"to-beat": sum(roll)}, {"to-beat": sums[0]}, {"points": sums[-1]}, {"points": sum(roll) - 1}]
        )
    step = Step(roll, {"groups": [list(group) for group in groups]}, claims, mistake=True)
    if not (fault := deal.fault(state, step)):
        return None
    blocks: list[Block] = [
        number_to_beat(deal, state),
        figures.ringed_groups(groups, say),
        Text(say("practice.claims", points=claims["points"], to_beat=claims["to-beat"])),
        Blank(),
    ]
    return Problem((groups, state.to_beat, *claims.values()), {"fault": fault}, blocks, lead_up, mistake=step)


def _rounds(deal: Deal, state: State, rounds: int) -> Plays:
    """Every player keeps the dice as they fall, until the first has had so many turns or the game ends."""
    last, plays = state.turns + (rounds - 1) * deal.rules.players, []
    while state.turns <= last and not state.ending:
        roll = throw(FOUR_DICE, deal.rng)
        plays.append(scored(state, roll, (groupings(hand(*roll), state.to_beat) or ((),))[0]))
        state = plays[-1].after
    return plays


def _round_facts(deal: Deal, play: Play[State, Move]) -> Facts:
    lowest = lowest_last_groups(play.move.keep, play.before.to_beat)
    standing = {"score": play.after.scores[0], "to_beat": play.after.numbers_to_beat[0], "total": sum(play.roll)}
    return standing | {"sums": [*map(sum, play.move.groups)], "ways": [way(deal, groups) for groups in lowest]}
