"""Race on the screen: pair the dice, find each sum's column, and then stop or roll again."""

from kit.engine.rules import IllegalMove
from kit.games.race.rules import BUST, Move, Rules, State, Sums
from kit.games.race.screen import advice, dice, mountain
from kit.games.race.screen.picked import COLUMN_KEYS, DIE_KEYS, ONLY_ONE, RaceTurn, Working
from kit.games.race.types import RacePlay
from kit.maths.dice import Roll
from kit.teaching.screen import Choice, Decided, Picks, Result, Screen, Touchable, leaders


class GameScreen(Screen[Rules, State, Move]):
    def board(self, turn: RaceTurn) -> Touchable:
        return mountain.board(turn)

    def tray(self, turn: RaceTurn) -> Touchable | None:
        return dice.on_the_tray(turn)

    def buttons(self, turn: RaceTurn, roll: Roll) -> list[Choice]:
        working, say = Working.of(turn.picks), turn.say
        if working.is_settled:
            return [Choice("stop", say("play.stop")), Choice("go-on", say("play.go_on"))]
        buttons = []
        if working.columns and turn.state.rules.need == "one":
            buttons.append(Choice(ONLY_ONE, say("play.only", column=working.columns[0])))
        if working.is_paired:
            buttons.append(Choice("again", say("play.again")))
        return [*buttons, Choice("bust", say("play.bust"))]

    def picked(self, turn: RaceTurn, roll: Roll, key: str) -> Picks | Decided[Move]:
        working = Working.of(turn.picks)
        if key in DIE_KEYS:
            if working.is_paired:
                return (key,)
            return () if key in turn.picks else (*turn.picks, key)
        if key in COLUMN_KEYS and COLUMN_KEYS[key] not in working.sums_to_find(roll):
            raise IllegalMove("play", "wrong_sum", column=COLUMN_KEYS[key])
        if key in COLUMN_KEYS or key == ONLY_ONE:
            return _climbing(turn.state, roll, (*turn.picks, key))
        if key == "again":
            return ()
        return Decided(BUST if key == "bust" else Move(working.columns, stop=key == "stop"))

    def prompt(self, turn: RaceTurn, roll: Roll) -> str:
        working = Working.of(turn.picks)
        if working.is_settled:
            return turn.say("play.stop_or_go_on")
        if working.is_paired:
            return turn.say("play.find", is_second=bool(working.columns))
        return turn.say("play.pair", name=turn.names[turn.state.player], is_second=bool(working.dice))

    def told(self, turn: RaceTurn, play: RacePlay) -> str:
        before, _, move, after = play
        name = turn.names[before.player]
        if move == BUST:
            return turn.say("play.busted", name=name, has_fallen=any(before.climbers))
        safe, claims = before.claimed.intersection(move.sums), after.claimed - before.claimed
        facts = {"sums": list(move.sums), "stop": move.stop, "safe": sorted(safe), "claims": sorted(claims)}
        return turn.say("play.climbed", name=name, **facts)

    def out_of_time(self, turn: RaceTurn) -> Result:
        state = turn.state
        flags = [sum(rows[column] == state.rules.tops[column] for column in state.claimed) for rows in state.saved]
        squares = [sum(rows) for rows in state.saved]
        by_flags = len(leaders(flags)) == 1
        counts = list(zip(turn.names, flags, strict=True))
        if not by_flags:
            counts = [(turn.names[n], squares[n]) for n in leaders(flags)]
        reason = turn.say("play.out_of_time", counts=counts, by_flags=by_flags, has_flags=any(flags))
        return Result(leaders(list(zip(flags, squares, strict=True))), reason)

    def chances(self, turn: RaceTurn) -> list[str]:
        return advice.chances(turn)

    def hint(self, turn: RaceTurn) -> str | None:
        return advice.hint(turn)


def _climbing(state: State, roll: Roll, picks: Picks) -> Picks | Decided[Move]:
    """The rules judge each column as soon as it is found."""
    working = Working.of(picks)
    _try(state, roll, working.columns, is_all=working.is_settled)
    return Decided(Move(working.columns, stop=True)) if working.is_settled and state.rules.one_roll else picks


def _try(state: State, roll: Roll, sums: Sums, is_all: bool) -> None:
    try:
        state.after(roll, Move(sums))
    except IllegalMove as illegal:
        only_lacks_the_other = illegal.reason == "only_one" and not is_all
        if not only_lacks_the_other:
            raise
