"""What an example of Race must teach under the chosen rules, and which of that a play shows."""

from kit.games.race import moments
from kit.games.race.rolls import has_a_choice
from kit.games.race.rules import BUST, RacePlay, Rules

USUAL = Rules()
MOST_CLIMBERS_TO_RUN_OUT = 6  # With more, an example that used them all would be too long.
MOST_SPLITS_SHOWN = 4  # In one panel.


def ideas(rules: Rules) -> list[str]:
    """What an example must teach, in the order in which a game can show them."""
    many_rolls, goes_on = not rules.one_roll, rules.columns_to_win > 1
    closes = rules.claimed == "closed" and goes_on
    can_bust, bust_at_top = moments.bust(rules) is not None, _busts_only_at_the_top(rules)
    wanted = {
        "choice": len(rules.dice) > 2 or has_a_choice(rules.maths),
        "many_climbers": rules.markers > USUAL.markers and many_rolls,
        "no_marker": rules.markers == 2 and many_rolls and rules.tallest > 1,  # Or the first roll tops them both.
        "one_sum": rules.need == "one" and not bust_at_top,
        "stop": True,
        "jump": rules.jump and rules.tallest > 1,
        "bust": can_bust and not bust_at_top,
        "one_sum_at_top": rules.need == "one" and bust_at_top,
        "bust_at_top": can_bust and bust_at_top and (many_rolls or rules.need == "both"),
        "claim": goes_on and (closes or rules.columns_to_win != USUAL.columns_to_win),
        "closed": closes,
        "bust_on_closed": can_bust and closes and rules.one_roll and rules.need == "one",
        "win": not goes_on,
    }
    return [idea for idea, is_wanted in wanted.items() if is_wanted]


def shown(play: RacePlay) -> set[str]:
    before, roll, move, after = play
    climbed = before.climb(move.sums)
    obstacles = {found[1] for split in before.rules.splits(roll) if (found := before.split_obstacle(*split))}
    busts, plays_one_sum = move == BUST, len(move.sums) == 1
    seen = {
        "choice": len(before.options(roll)) > 1,
        "many_climbers": len(climbed.climbers) > USUAL.markers,
        "no_marker": "no_marker" in obstacles and not busts,
        "one_sum": plays_one_sum,
        "one_sum_at_top": plays_one_sum,
        "stop": move.stop and climbed.gained > 0,
        "jump": jumped(play),
        "bust": busts,
        "bust_at_top": busts,
        "bust_on_closed": busts,
        "claim": after.claimed != before.claimed,
        "closed": "closed" in obstacles,
        "win": bool(after.winners),
    }
    return {idea for idea, is_seen in seen.items() if is_seen}


def jumped(play: RacePlay) -> bool:
    before, sums = play.before, play.move.sums
    return before.climb(sums).gained - before.gained > sum(column not in before.claimed for column in sums)


def _busts_only_at_the_top(rules: Rules) -> bool:
    return rules.one_roll or rules.markers > min(MOST_CLIMBERS_TO_RUN_OUT, len(rules.columns) - 1)
