"""Desk-Jogging's chances and hints."""

from kit.games.desk_jogging import odds
from kit.games.desk_jogging.rules import hand, last_sum, lowest_last_groups
from kit.games.desk_jogging.screen.working import Working
from kit.games.desk_jogging.types import JoggingTurn


def chances(turn: JoggingTurn) -> list[str]:
    """With the dice that are kept or touched, if the rest are rolled and then kept as well as can be."""
    state, kept = turn.state, turn.state.kept
    if turn.roll:
        working = Working.of(state, turn.roll, turn.picks)
        if working.is_grouping:
            return []
        if not working.keep:
            return [turn.say("play.touch_for_chances")]
        kept = hand(*kept, *working.keep)
    said = [turn.say("play.score_chance", kept=kept, chance=float(odds.score_chance(state.to_beat, kept)))]
    if winning := odds.win_chance(state, kept):
        said.append(turn.say("play.win_chance", chance=float(winning)))
    return said


def hint(turn: JoggingTurn) -> str | None:
    state, roll, say = turn.state, turn.roll, turn.say
    if not roll:
        return None
    working = Working.of(state, roll, turn.picks)
    dice = hand(*working.dice)
    if odds.win_chance(state, dice):
        return say("play.hint_wins")
    if lowest := lowest_last_groups(dice, state.to_beat):
        return say("play.hint_groups", ways=lowest, to_beat=last_sum(lowest[0]), is_grouping=working.is_grouping)
    if working.is_grouping:
        return say("play.hint_miss", to_beat=state.to_beat)
    best = odds.best_keeps(state, roll)
    return say("play.hint_keep", keeps=best) if best else say("play.hint_no_hope")
