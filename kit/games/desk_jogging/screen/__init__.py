"""Desk-Jogging on the screen: touch dice to keep them, and then put all four on the hurdles."""

from kit.games.desk_jogging.plays import JoggingPlay
from kit.games.desk_jogging.rules import Move, Rules, State
from kit.games.desk_jogging.screen import advice, board, dice
from kit.games.desk_jogging.screen.touches import DIE_KEYS, KEEP_ALL, NEXT_GROUP, JoggingTurn, Touches
from kit.maths.dice import Roll
from kit.maths.groups import hand, sums
from kit.teaching.screen import Choice, Decided, Picks, Result, Screen, Touchable, leaders


class GameScreen(Screen[Rules, State, Move]):
    def board(self, turn: JoggingTurn) -> Touchable:
        return board.board(turn)

    def tray(self, turn: JoggingTurn) -> Touchable:
        return dice.on_the_tray(turn)

    def buttons(self, turn: JoggingTurn, roll: Roll) -> list[Choice]:
        touches = Touches.of(turn)
        if touches.is_grouping:
            offered = {
                "score": touches.has_touched_all,
                NEXT_GROUP: touches.may_start_a_group,
                "again": bool(touches.touched),
                "miss": True,
            }
        else:
            offered = {"roll-the-rest": len(touches.touched) < len(roll), KEEP_ALL: True}
        return [Choice(key, turn.say(f"play.{key.replace('-', '_')}")) for key, is_on in offered.items() if is_on]

    def picked(self, turn: JoggingTurn, roll: Roll, key: str) -> Picks | Decided[Move]:
        touches, picks = Touches.of(turn), turn.picks
        if key in DIE_KEYS:
            return tuple(each for each in picks if each != key) if key in picks else (*picks, key)
        if key in (NEXT_GROUP, board.NEXT_HURDLE):
            return (*picks, NEXT_GROUP)
        if key in (KEEP_ALL, "again"):
            return (KEEP_ALL,) if len(roll) > 1 else ()
        if key == "roll-the-rest":
            return Decided(Move(touches.keep))
        return Decided(Move(hand(*roll), touches.groups if key == "score" else ()))

    def prompt(self, turn: JoggingTurn, roll: Roll) -> str:
        touches = Touches.of(turn)
        if not touches.is_grouping:
            return turn.say("play.keep", name=turn.names[turn.state.player])
        if touches.has_touched_all:
            return turn.say("play.check")
        to_beat = turn.state.rules.worth.of(turn.state.to_beat)
        return turn.say("play.group", is_first=len(touches.places) == 1, to_beat=to_beat)

    def told(self, turn: JoggingTurn, play: JoggingPlay) -> str:
        before, _, move, after = play
        player, say = before.player, turn.say
        if after.kept:
            return say("play.kept", name=turn.names[player], keep=move.keep)
        worth, totals = after.rules.worth, sums(move.groups)
        facts = {
            "sums": worth.of_each(totals),
            "points": worth.of(sum(totals)),
            "score": worth.of(after.scores[player]),
        }
        to_beat = worth.of(after.numbers_to_beat[player])
        return say("play.ended", name=turn.names[player], to_beat=to_beat, ending=after.ending, **facts)

    def out_of_time(self, turn: JoggingTurn) -> Result:
        scores = turn.state.scores
        return Result(leaders(scores) if len(scores) > 1 else [], turn.say("play.out_of_time"))

    def chances(self, turn: JoggingTurn) -> list[str]:
        return advice.chances(turn)

    def hint(self, turn: JoggingTurn) -> str | None:
        return advice.hint(turn)
