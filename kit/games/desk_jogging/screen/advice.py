"""Desk-Jogging's chances and hints."""

from fractions import Fraction

from kit.games.desk_jogging import endgame, odds
from kit.games.desk_jogging.rules import lowest_last_groups
from kit.games.desk_jogging.screen.touches import JoggingTurn, Touches
from kit.maths.dice import Roll
from kit.maths.groups import Groups, Hand, hand, last_sum


def chances(turn: JoggingTurn) -> list[str]:
    """With the dice that are kept or touched, if the rest are rolled and then kept as well as can be."""
    state, kept = turn.state, turn.state.kept
    if turn.roll:
        touches = Touches.of(turn)
        if touches.is_grouping:
            return []
        if not touches.keep:
            return [turn.say("play.touch_for_chances")]
        kept = hand(*kept, *touches.keep)
    chance = odds.score_chance(state.rules.maths.die, state.to_beat, kept)
    said = [turn.say("play.score_chance", kept=kept, chance=float(chance))]
    if winning := odds.win_chance(state, kept):
        said.append(turn.say("play.win_chance", chance=float(winning)))
    return said


def hint(turn: JoggingTurn) -> str | None:
    state, roll, say = turn.state, turn.roll, turn.say
    if not roll:
        return None
    touches = Touches.of(turn)
    dice = hand(*touches.dice)
    if odds.win_chance(state, dice):
        return say("play.hint_wins")
    lowest, best = lowest_last_groups(dice, state.to_beat), odds.best_keeps(state, roll)
    usual = [hand(*roll)] if lowest or touches.is_grouping else best
    if state.round == state.rules.rounds:
        return _to_win(turn, roll, touches, can_score=bool(lowest)) or _for_this_turn(turn, touches, lowest, best)
    return _to_stay_in(turn, roll, touches, usual) or _for_this_turn(turn, touches, lowest, best)


def _to_win(turn: JoggingTurn, roll: Roll, touches: Touches, can_score: bool) -> str | None:
    """None where nothing that the player can still choose makes a difference."""
    chances = endgame.chances_of_winning(turn.state, roll)
    best = _best(chances)
    if can_score and chances[hand(*roll)] == 1:
        return turn.say("play.hint_wins")
    if len(best) == len(chances) or (touches.is_grouping and hand(*roll) in best):
        return None
    return _keeping(turn, "play.to_win", best, touches)


def _to_stay_in(turn: JoggingTurn, roll: Roll, touches: Touches, usual: list[Hand]) -> str | None:
    """None unless the usual advice would throw away the player's last way to win."""
    chances = endgame.chances_of_staying_in(turn.state, roll)
    if all(chances[keep] for keep in usual) or not any(chances.values()):
        return None
    return _keeping(turn, "play.to_stay_in", _best(chances), touches)


def _for_this_turn(turn: JoggingTurn, touches: Touches, lowest: list[Groups], best: list[Hand]) -> str:
    say = turn.say
    if lowest:
        return say("play.hint_groups", ways=lowest, to_beat=last_sum(lowest[0]), is_grouping=touches.is_grouping)
    if touches.is_grouping:
        return say("play.hint_miss", to_beat=turn.state.to_beat)
    return say("play.hint_keep", keeps=best) if best else say("play.hint_no_hope")


def _best(chances: dict[Hand, Fraction]) -> list[Hand]:
    return [keep for keep, chance in chances.items() if chance == max(chances.values())]


def _keeping(turn: JoggingTurn, aim: str, best: list[Hand], touches: Touches) -> str:
    return turn.say("play.hint_keep_for", best_for=turn.say(aim), keeps=best, must_undo=touches.is_grouping)
