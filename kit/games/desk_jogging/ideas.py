"""What a worked example of Desk-Jogging must teach, and plays that teach it."""

from collections.abc import Sequence
from random import Random

from kit.engine.rules import Play
from kit.games.desk_jogging.plays import JoggingPlay, faces, played_low
from kit.games.desk_jogging.rules import Move, Rules, State
from kit.maths.dice import SIX_SIDED, throw
from kit.maths.groups import DICE, hand, likely_hands

GROUPS_BY_PLAYER = (2, 3, 1, 4)  # So that no two first turns look alike.


def ideas(rules: Rules) -> list[str]:
    return ["groups", *(["miss"] if rules.after_miss == "reset" and rules.rounds != 1 else [])]


def shown(play: JoggingPlay) -> set[str]:
    seen = {"groups": len(play.move.groups) > 1, "miss": not play.after.kept and not play.move.groups}
    return {idea for idea, is_seen in seen.items() if is_seen}


def invent(rules: Rules, rng: Random) -> list[JoggingPlay]:
    """The first player rolls twice and scores, and misses in the second round. The turns round those are ordinary."""
    state, plays = rules.start(), list[JoggingPlay]()
    last_turn = rules.players + 1 if rules.players < 3 else rules.players  # With more players, the miss is the last.
    while not state.ending and state.turns <= last_turn:
        if not plays:
            roll = faces(rules, rng.sample(SIX_SIDED, DICE))
            plays.append(Play.of(state, roll, Move(hand(*roll)[:2])))
        else:
            plays.append(_teaching_turn(state, rng))
        state = plays[-1].after
    return plays


def finish(plays: Sequence[JoggingPlay], rng: Random) -> list[JoggingPlay]:
    """The first player has the luck, and the others roll as anyone might."""
    state, more = plays[-1].after, list[JoggingPlay]()
    while not state.ending:
        more.append(played_low(state, throw(state.dice, rng)) if state.player else _lucky_turn(state))
        state = more[-1].after
    return more


def one_turn(rules: Rules) -> list[JoggingPlay]:
    keeping = Play.of(rules.start(), faces(rules, (6, 1, 5, 2)), Move(faces(rules, (1, 2))))
    return [keeping, played_low(keeping.after, faces(rules, (4, 2)))]


def _groups_wanted(state: State) -> int:
    """How many groups this turn should make: 0 for the miss that opens the second round."""
    players = state.rules.players
    if state.turns < players:
        return GROUPS_BY_PLAYER[state.player]
    if state.turns == players:
        return 0
    return 1 if players == 1 else 2


def _teaching_turn(state: State, rng: Random) -> JoggingPlay:
    """The roll and the move that come nearest to what this turn should show."""
    wanted, is_first = _groups_wanted(state), state.turns == 0

    def fitness(play: JoggingPlay) -> tuple[bool, ...]:
        groups = len(play.move.groups)
        leaves_room_for_a_miss = not is_first or play.after.numbers_to_beat[0] >= DICE * min(state.dice[0])
        shows_groups = not is_first or groups > 1
        scores_as_planned = bool(groups) == bool(wanted)
        return leaves_room_for_a_miss, shows_groups, not play.after.ending, scores_as_planned, groups == wanted

    rolls = [throw(state.dice, rng) for _ in range(8)] + list(likely_hands(state.dice))
    endings = [(roll, move) for roll in rolls for move in state.moves(roll) if len(move.keep) == len(roll)]
    return max((Play.of(state, *each) for each in endings), key=fitness)


def _lucky_turn(state: State) -> JoggingPlay:
    """The roll that wins, or else leaves a low number to beat. With few rounds left, its points count too."""
    rules = state.rules
    rounds_left = rules.rounds - state.round + 1
    steady_points = rules.highest_sum / 2  # About what a turn scores when its last group is kept low.
    must_hurry = rules.rounds > 0 and rules.finish - state.scores[0] > steady_points * rounds_left

    def fitness(play: JoggingPlay) -> tuple[int, ...]:
        score, to_beat = play.after.scores[0], play.after.numbers_to_beat[0]
        wins, groups = score >= rules.finish, len(play.move.groups)
        if wins:
            return wins, groups, -score
        return wins, groups > 0, score - to_beat if must_hurry else -to_beat, score

    return max((played_low(state, roll) for roll in likely_hands(state.dice)), key=fitness)
