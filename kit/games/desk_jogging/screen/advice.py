"""Desk-Jogging's chances and hints."""

from kit.games.desk_jogging import endgame, odds
from kit.games.desk_jogging.rules import lowest_last_groups
from kit.games.desk_jogging.screen.touches import JoggingTurn, Touches
from kit.maths.groups import Groups, Hand, hand, last_sum

MOST_FACES = 6  # With more, the end of a game takes too long to solve while a class waits.


def chances(turn: JoggingTurn) -> list[str]:
    """The chances of scoring and of winning with the dice that are kept or touched, if the rest are played well."""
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
    """The first of these that applies: a win now, what the end of the game calls for, and what is best this turn."""
    state, roll, touches = turn.state, turn.roll, Touches.of(turn)
    if not roll:
        return None
    if odds.win_chance(state, hand(*touches.dice)):
        return turn.say("play.hint_wins")
    lowest, best = lowest_last_groups(hand(*touches.dice), state.to_beat), odds.best_keeps(state, roll)
    if len(state.rules.maths.die) > MOST_FACES:
        return _for_this_turn(turn, touches, lowest, best)
    if state.round == state.rules.rounds:
        aim, by_keep = "play.to_win", endgame.chances_of_winning(state, roll)
        if lowest and by_keep[hand(*roll)] == 1:
            return turn.say("play.hint_wins")
        open_to_her = [hand(*roll)] if touches.is_grouping else by_keep
        matters = any(by_keep[keep] < max(by_keep.values()) for keep in open_to_her)
    else:
        aim, by_keep = "play.to_stay_in", endgame.chances_of_staying_in(state, roll)
        usual = [hand(*roll)] if lowest or touches.is_grouping else best
        matters = any(by_keep.values()) and not all(by_keep[keep] for keep in usual)
    if matters:  # Some keep would spoil her chance of winning, or the usual advice would end it.
        keeps = [keep for keep, chance in by_keep.items() if chance == max(by_keep.values())]
        return turn.say("play.hint_keep_for", best_for=turn.say(aim), keeps=keeps, must_undo=touches.is_grouping)
    return _for_this_turn(turn, touches, lowest, best)


def _for_this_turn(turn: JoggingTurn, touches: Touches, lowest: list[Groups], best: list[Hand]) -> str:
    say, worth = turn.say, turn.state.rules.worth
    if lowest:
        ways, to_beat = [*map(worth.of_groups, lowest)], worth.of(last_sum(lowest[0]))
        return say("play.hint_groups", ways=ways, to_beat=to_beat, is_grouping=touches.is_grouping)
    if touches.is_grouping:
        return say("play.hint_miss", to_beat=worth.of(turn.state.to_beat))
    return say("play.hint_keep", keeps=best) if best else say("play.hint_no_hope")
