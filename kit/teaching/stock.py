"""A stock of simulated games, from which problems take their positions."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from random import Random
from threading import Lock

from kit.engine.game import AnyPlayable
from kit.engine.rules import AnyPlay, AnyRules
from kit.engine.simulation import play_out

STOCK_GAMES = 200
STOCK_ROLLS = 80  # Of each game. Later positions are too crowded to teach.
WHIMS = 0.5  # The share of moves that are random. A careful player alone would never reach the risky positions.


class StockGame:
    """One game, played only as far as it is wanted."""

    def __init__(self, game: AnyPlayable, rules: AnyRules, number: int) -> None:
        self._from_the_start: Callable[[], Iterator[AnyPlay]] = lambda: play_out(game, rules, Random(number), WHIMS)
        self._played, self._to_come, self._lock = list[AnyPlay](), self._from_the_start(), Lock()

    def first(self, rolls: int) -> Sequence[AnyPlay]:
        if rolls <= len(played := self._played):
            return played[:rolls]
        with self._lock:
            try:
                self._played += islice(self._to_come, max(rolls - len(self._played), 0))
            except BaseException:  # An interrupted game would seem to have ended.
                self._played, self._to_come = [], self._from_the_start()
                raise
            return self._played[:rolls]


stock_game = lru_cache(maxsize=STOCK_GAMES)(StockGame)
