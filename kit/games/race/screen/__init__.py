"""Race on the screen: pair the dice, choose how to use them, find each column, and then stop or roll again."""

from collections import Counter

from kit.engine.rules import IllegalMove
from kit.games.race.rules import BUST, Move, RacePlay, Rules, State
from kit.games.race.screen import advice, dice, mountain
from kit.games.race.screen.picked import ONLY_ONE, WAY, Picked, RaceTurn
from kit.maths.dice import Roll
from kit.teaching.screen import Choice, Decided, Picks, Result, Screen, Touchable, leaders


class GameScreen(Screen[Rules, State, Move]):
    def board(self, turn: RaceTurn) -> Touchable:
        return mountain.board(turn)

    def tray(self, turn: RaceTurn) -> Touchable | None:
        return dice.on_the_tray(turn)

    def buttons(self, turn: RaceTurn, roll: Roll) -> list[Choice]:
        picked, say = Picked.of(turn), turn.say
        if picked.is_settled:
            return [Choice("stop", say("play.stop")), Choice("go-on", say("play.go_on"))]
        buttons = [] if picked.choosing is None else _ways_to_choose(turn, picked, picked.choosing)
        if picked.columns and turn.state.rules.need == "one":
            buttons.append(Choice(ONLY_ONE, say("play.only", column=picked.columns[0])))
        if picked.groups and turn.picks:
            buttons.append(Choice("again", say("play.again")))
        return [*buttons, Choice("bust", say("play.bust"))]

    def picked(self, turn: RaceTurn, roll: Roll, key: str) -> Picks | Decided[Move]:
        picks = (*turn.picks, key)
        so_far, now = Picked.of(turn), Picked.of(turn._replace(picks=picks))
        if now.dice != so_far.dice:
            if so_far.groups:
                return (key,)
            if key not in turn.picks and now.makes_nothing:
                raise IllegalMove("play", "no_number")
            return () if key in turn.picks else picks
        if key in ("stop", "go-on", "bust"):
            return Decided(BUST if key == "bust" else Move(now.columns, stop=key == "stop"))
        if key == "again":
            return ()
        if now.columns == so_far.columns and not now.is_settled:  # A way was chosen.
            return picks
        if not now.has_true_columns:
            (column,) = Counter(now.columns) - Counter(so_far.columns)
            raise IllegalMove("play", "wrong_sum", column=column)
        _judge(now, roll)
        return Decided(Move(now.columns, stop=True)) if now.is_settled and turn.state.rules.one_roll else picks

    def prompt(self, turn: RaceTurn, roll: Roll) -> str:
        picked = Picked.of(turn)
        if picked.is_settled:
            return turn.say("play.stop_or_go_on")
        if picked.choosing is not None:
            return turn.say("play.choose", dice=picked.groups[picked.choosing])
        if picked.makes_nothing:
            return turn.say("play.can_it_be_played")
        if picked.groups:
            return turn.say("play.find", is_second=bool(picked.columns))
        return turn.say("play.pair", name=turn.names[turn.state.player], is_second=bool(picked.dice))

    def told(self, turn: RaceTurn, play: RacePlay) -> str:
        before, _, move, after = play
        name = turn.names[before.player]
        if move == BUST:
            return turn.say("play.busted", name=name, has_fallen=bool(before.climbers))
        safe, claims = before.claimed.intersection(move.sums), after.claimed - before.claimed
        facts = {"sums": list(move.sums), "stop": move.stop, "safe": sorted(safe), "claims": sorted(claims)}
        return turn.say("play.climbed", name=name, **facts)

    def out_of_time(self, turn: RaceTurn) -> Result:
        state = turn.state
        flags = [state.flags(player) for player in range(state.rules.players)]
        squares = [sum(rows.values()) for rows in state.saved]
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


def _ways_to_choose(turn: RaceTurn, picked: Picked, group: int) -> list[Choice]:
    """The orders and recipes for a group's dice. What each makes is for the class to find."""
    labels = (
        turn.say("play.way", working=str(way), number=way.number, is_shown=turn.shows_sums)
        for way in picked.ways(group)
    )
    return [Choice(WAY.format(group, n), label) for n, label in enumerate(labels)]


def _judge(picked: Picked, roll: Roll) -> None:
    """Raises IllegalMove as soon as a column is found that cannot be played."""
    try:
        picked.state.after(roll, Move(picked.columns))
    except IllegalMove as illegal:
        only_lacks_the_other = illegal.reason == "only_one" and not picked.is_settled
        if not only_lacks_the_other:
            raise
