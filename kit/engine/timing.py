"""Fits a game to the time that a class has."""

from bisect import bisect_left

from kit.engine.game import AnyPlayable, Playable
from kit.engine.rules import AnyRules, M, R, S
from kit.engine.simulation import Tally, estimate
from kit.engine.strategy import Sizes
from kit.messages import Flag, Message, Note, Value

LESSONS_BUDGET = 1_500  # Rolls. Every lesson waits for them, and its plan gives only whole minutes.


def pace_of(game: AnyPlayable, pace: float | None) -> float:
    return pace or game.strategy.PACE


def typical_minutes(game: AnyPlayable, rules: AnyRules, pace: float | None) -> int:
    """How long a typical game takes, as the guide and --minutes have it."""
    return _whole_minutes(estimate(game, rules), pace_of(game, pace))


def minutes_in_a_lesson(game: AnyPlayable, rules: AnyRules, pace: float | None, minutes: float | None) -> int:
    """How long a typical game takes, from fewer games, unless fitting it to `minutes` has played them all already."""
    if minutes:
        return typical_minutes(game, rules, pace)
    return _whole_minutes(estimate(game, rules, LESSONS_BUDGET), pace_of(game, pace))


def overruns(game: AnyPlayable, rules: AnyRules, minutes: float, pace: float) -> bool:
    """Whether over one game in ten would not finish in time."""
    return estimate(game, rules, LESSONS_BUDGET).minutes(pace).p90 > minutes


def _whole_minutes(tally: Tally, pace: float) -> int:
    return max(1, round(tally.minutes(pace).median))


def fitted(game: Playable[R, S, M], rules: R, sizes: Sizes, minutes: float, pace: float) -> R:
    """The rules at the largest size at which nine games in ten finish in time, or else at the smallest."""

    def sized(index: int) -> R:
        return game.rules_with(rules.chosen() | {sizes.option: sizes.under(rules, sizes.values[index])})

    def too_long(index: int) -> bool:
        return estimate(game, sized(index)).minutes(pace).p90 > minutes

    # Upwards in doubling steps, since the tallest boards are the slowest to try.
    low, high = 0, 8
    while high < len(sizes.values) and not too_long(high - 1):
        low, high = high, 2 * high
    first_too_long = bisect_left(range(min(high, len(sizes.values))), True, lo=low, key=too_long)
    return sized(max(first_too_long - 1, 0))


def report(game: AnyPlayable, rules: AnyRules, minutes: float, pace: float, picked: str | None) -> Note:
    """Tells how well the game fits the time. `picked` is the option that the time settled, if it settled one."""
    tally = estimate(game, rules)
    share, typical = tally.share_within(minutes, pace), tally.minutes(pace).median
    choice = Message("rules.unchanged")
    if picked:
        choice = Message("rules.picked", rule=Flag(picked), value=Value(picked, rules.chosen()[picked]))
    fits = int(minutes / typical)
    return Note(
        "rules.timing", "minutes", minutes=minutes, choice=choice, pace=pace, typical=typical, fits=fits, share=share
    )
