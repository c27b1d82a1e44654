"""A match as the page keeps it. The page never looks inside, and the core replays it at every request."""

from random import SystemRandom

from kit.engine.replay import replay
from kit.engine.rules import IllegalMove
from kit.errors import BadInput
from kit.games import find_game
from kit.inputs.examples import example_from
from kit.inputs.text import name_or_title
from kit.page.blocks import Say
from kit.teaching.match import Match
from kit.web.asked import Answer, Asked
from kit.web.making import settled

MOST_PICKS = 50


def new_match(asked: Asked) -> Match:
    """Under the rules that the request's material and options settle, for as many as its players."""
    players = asked.parts("players")
    names = tuple(name_or_title(each.get("name", str)) for each in players)
    if not all(names) or len(set(names)) < len(names):
        raise BadInput("play.same_names", option="players")
    game = asked.game()
    rules = game.rules_with(settled(asked)[1].chosen() | {"players": len(players)})
    computers = frozenset(n for n, each in enumerate(players) if each.get("computer", bool, False))
    return Match(game, rules, names, computers, SystemRandom().randrange(2**31))


def kept(match: Match) -> Answer:
    return {
        "example": match.as_example().as_data(),
        "computers": sorted(match.computers),
        "seed": match.seed,
        "roll": list(match.roll or ()),
        "picks": list(match.picks),
        "is_time_up": match.is_time_up,
    }


def match_from(asked: Asked) -> Match:
    """Without what followed its roll: see `carried_on`."""
    try:
        return _replayed(asked)
    except (BadInput, IllegalMove):
        raise BadInput("play.start_again") from None


def carried_on(match: Match, asked: Asked, say: Say) -> Match:
    """With its picks, and perhaps the end of time. Picks are made again, so a game meets only those that it offered."""
    try:
        touches = asked.get("picks", list, [])
        for key in touches[:MOST_PICKS]:
            match = picked(match, key, say)
        if asked.get("is_time_up", bool, False):
            match = match.ended_on_time()
    except (BadInput, IllegalMove):
        raise BadInput("play.start_again") from None
    if list(match.picks) != touches:
        raise BadInput("play.start_again")
    return match


def picked(match: Match, key: str, say: Say) -> Match:
    if key not in [choice.key for choice in match.choices(say)]:
        raise BadInput("request.no_such_choice", key=key)
    return match.picked(key, say)


def _replayed(asked: Asked) -> Match:
    example = example_from(asked.get("example", dict), find_game)
    plays = tuple(scene.play for scene in replay(example) if scene.play and not scene.faults and not scene.step.suppose)
    roll, computers = (asked.get(key, list, []) for key in ("roll", "computers"))
    if len(plays) < len(example.steps) or not all(type(each) is int for each in (*roll, *computers)):
        raise BadInput("play.start_again")
    game = find_game(example.game.name)
    match = Match(game, example.rules, example.players, frozenset(computers), asked.get("seed", int), plays)
    return match.rolled(tuple(roll)) if roll else match
