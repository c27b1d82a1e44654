"""What an example of Race must teach under the chosen rules, and a game that does."""

from collections.abc import Iterator
from random import Random

from kit.engine.dice import Roll, ways
from kit.engine.rules import Play
from kit.games.race.rules import BUST, COLUMNS, DICE, Move, Rules, State, placed, splits

RacePlay = Play[State, Move]

ATTEMPTS = 10
PATIENCE = 12  # Rolls spent on one lesson, apart from a long climb.
SAVING = ("stop", "claim", "win")


def lessons(rules: Rules) -> list[str]:
    """In the order in which a game can show them."""
    many_rolls, goes_on = not rules.one_roll, rules.columns_to_win > 1
    closes = rules.claimed == "closed" and goes_on
    bust_at_top = _busts_only_at_the_top(rules)
    wanted = {
        "choice": True,
        "many_markers": rules.markers > 3 and many_rolls,
        "no_marker": rules.markers == 2 and many_rolls,
        "one_sum": rules.need == "one" and not bust_at_top,
        "stop": True,
        "jump": rules.jump and max(rules.tops) > 1,
        "bust": not bust_at_top,
        "one_sum_at_top": rules.need == "one" and bust_at_top,
        "bust_at_top": bust_at_top and (many_rolls or rules.need == "both"),
        "claim": goes_on and (closes or rules.columns_to_win != 3),
        "closed": closes,
        "bust_on_closed": closes and rules.one_roll and rules.need == "one",
        "win": not goes_on,
    }
    return [lesson for lesson, is_wanted in wanted.items() if is_wanted]


def shown(play: RacePlay) -> set[str]:
    before, roll, move, after = play
    climbed = before.climb(move.sums)
    obstacles = {found[1] for split in splits(roll) if (found := before.split_obstacle(*split))}
    seen = {
        ("choice",): len(before.options(roll)) > 1,
        ("many_markers",): len(placed(climbed.markers)) > 3,
        ("no_marker",): "no_marker" in obstacles and move != BUST,
        ("one_sum", "one_sum_at_top"): len(move.sums) == 1,
        ("stop",): move.stop and climbed.gained > 0,
        ("jump",): jumped(play),
        ("bust", "bust_at_top", "bust_on_closed"): move == BUST,
        ("claim",): after.claimed != before.claimed,
        ("closed",): "closed" in obstacles,
        ("win",): bool(after.winners),
    }
    return {lesson for names, is_seen in seen.items() if is_seen for lesson in names}


def jumped(play: RacePlay) -> bool:
    before, sums = play.before, play.move.sums
    return before.climb(sums).gained - before.gained > sum(column not in before.claimed for column in sums)


def invent(rules: Rules, rng: Random) -> list[RacePlay]:
    """The first attempt that shows every lesson, or else the one that shows most."""
    attempts = []
    for attempt in range(ATTEMPTS):
        # On the lowest boards the first stop can win the game, so every other attempt leaves the stops until last.
        order = sorted(lessons(rules), key=lambda lesson: attempt % 2 and lesson in ("choice", *SAVING))
        plays = _attempt(rules, order, rng)
        untaught = set(lessons(rules)).difference(*map(shown, plays))
        if not untaught:
            return plays
        attempts.append((len(untaught), len(plays), plays))
    return min(attempts, key=lambda attempt: attempt[:2])[2]


def _busts_only_at_the_top(rules: Rules) -> bool:
    return rules.one_roll or rules.markers > 6


def _attempt(rules: Rules, order: list[str], rng: Random) -> list[RacePlay]:
    # Four dice alike make an even sum twice and nothing else, so an even column is where a bust can be forced.
    evens = sorted(rng.sample(COLUMNS[::2], 6), key=lambda each: rules.tops[each])
    state, plays, taught = rules.start(), list[RacePlay](), set[str]()
    for lesson in order:
        at_top = lesson in ("claim", "win") or lesson.endswith("_at_top")
        tries = 0
        while lesson not in taught and not state.ending and tries < PATIENCE:
            column = next((each for each in evens if each not in state.claimed), evens[0])
            play = _climb(state, column, rng) if at_top else None
            if not play:
                play = _towards(lesson, state, column if at_top else None, rng)
                tries += 1
            plays.append(play)
            taught |= shown(play)
            state = play.after
    return plays


def _climb(state: State, column: int, rng: Random) -> RacePlay | None:
    """Two squares at a time, until the top is near."""
    if state.steps_left(column, 3) < 3 or not state.plays_of(column, column) or column in state.claimed:
        return None
    roll = rng.choice([roll for roll in ways(DICE) if (column, column) in splits(roll)])
    return Play.of(state, roll, Move(state.plays_of(column, column)[0], state.rules.one_roll))


def _towards(lesson: str, state: State, column: int | None, rng: Random) -> RacePlay:
    """A play that shows the lesson, or else one that brings it nearer."""

    def promise(play: RacePlay) -> tuple[bool, ...]:
        before, roll, move, after = play
        climbed = before.climb(move.sums)
        stuck = column is not None and before.obstacle(column) == "no_marker"
        return (
            lesson in shown(play),
            lesson == "win" or not after.ending,
            lesson in SAVING or after.claimed == before.claimed,
            move != BUST and move.stop == (state.rules.one_roll or stuck or lesson in ("stop", "jump")),
            column in move.sums if column else climbed.free_markers < before.free_markers,
            climbed.free_markers < before.free_markers - 1,
            len(set(roll)) > 2,  # Looks like a real roll.
        )

    return max(_every_play(state, rng), key=promise)


def _every_play(state: State, rng: Random) -> Iterator[RacePlay]:
    rolls: list[Roll] = rng.sample(sorted(ways(DICE)), len(ways(DICE)))
    return (Play.of(state, roll, move) for roll in rolls for move in state.moves(roll))
