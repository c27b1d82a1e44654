"""Whether some rules make a poor game, judged from simulated ones."""

from itertools import count, islice
from random import Random

from kit.engine.game import AnyPlayable
from kit.engine.rules import AnyRules
from kit.engine.simulation import FIXED_SEED, Tally, games_of, play_out
from kit.engine.timing import pace_of
from kit.messages import Message, Note

LESSON = 45  # Minutes.
FEWEST_WINS = 1 / 3  # Of games.
MOST_LOST = 1 / 3  # Of turns.
FIRST_TURNS = 80  # After so many, rules that have lost very few are plainly good.
FIRST_LOOK = 6  # Games. Good rules show it at once, and every printing command waits for this.
SECOND_LOOK = 200
MOST_ROLLS = 6_000


def flaws(game: AnyPlayable, rules: AnyRules, pace: float | None) -> list[Note]:
    if not rules.changes():
        return []
    seconds = pace_of(game, pace)
    games = games_of(game, rules, Random(FIXED_SEED), min(int(2 * LESSON * 60 / seconds), MOST_ROLLS))
    tally = Tally()
    for last, rolls in islice(games, SECOND_LOOK):
        tally.add(last, rolls, rules.players)
        is_plainly_good = tally.endings["win"] == tally.games == FIRST_LOOK and not _flaw(tally, rules, seconds)
        if is_plainly_good or tally.all_rolls > MOST_ROLLS:
            break
    if not (found := _flaw(tally, rules, seconds)):
        return _on_lost_turns(game, rules) if rules.has_a_formula else []
    flaw, finding = found
    advice, sizes = game.advice.get(flaw, Message("rules.try_others")), game.strategy.SIZES
    option = sizes.option if sizes and sizes.option in rules.changes() else next(iter(rules.changes()))
    return [Note("rules.poor_game", option, finding=finding, advice=advice)]


def _on_lost_turns(game: AnyPlayable, rules: AnyRules) -> list[Note]:
    """A note, if the dice so often give nothing to play that children would mostly be waiting."""
    rng, turns, lost = Random(FIXED_SEED), 0, 0
    plays = (play for _ in count() for play in play_out(game, rules, rng))
    for play in islice(plays, MOST_ROLLS // 2):
        turns, lost = turns + play.after.turns - play.before.turns, lost + game.strategy.is_lost(play)
        if play.after.ending and turns >= FIRST_TURNS and lost < turns * MOST_LOST / 2:
            return []
    if lost <= turns * MOST_LOST:
        return []
    finding, advice = Message("rules.turns_lost", share=lost / turns), Message("rules.more_to_play")
    return [Note("rules.poor_game", "make", finding=finding, advice=advice)]


def _flaw(tally: Tally, rules: AnyRules, pace: float) -> tuple[str, Message] | None:
    if tally.minutes(pace).median > LESSON:
        return "long", Message("rules.too_long", minutes=LESSON)
    turns, wins = int(tally.turns.median), tally.endings["win"] / tally.games
    brevity = Message("rules.too_short", turns=turns) if turns < 2 * rules.players else None
    if wins < FEWEST_WINS:
        reached = (
            Message("rules.few_won", share=wins, games=tally.games)
            if wins
            else Message("rules.none_won", games=tally.games)
        )
        return "out_of_reach", Message("common.and_also", first=reached, second=brevity) if brevity else reached
    return ("short", brevity) if brevity else None
