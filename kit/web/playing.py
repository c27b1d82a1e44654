"""Play: does one action in a match, and says all that the screen then shows."""

from functools import lru_cache

from kit.engine.rules import IllegalMove
from kit.errors import BadInput
from kit.inputs.examples import example_text
from kit.materials.wording import wording_for
from kit.page.markup import unstyled
from kit.page.shapes import Area
from kit.pictures import art
from kit.svg.drawing import BLEED, svg
from kit.teaching.match import Match
from kit.teaching.screen import Choice, Touchable
from kit.web.asked import Answer, Asked
from kit.web.matches import carried_on, kept, match_from, new_match, picked
from kit.wording.language import Wording

_wording = lru_cache(maxsize=16)(wording_for)  # The same one each time, so that a backdrop with words is drawn once.


def play(asked: Asked) -> Answer:
    before = match_from(asked.part("match")) if asked.has("match") else new_match(asked)
    say = _wording(before.game, before.rules, asked.get("lang", str, "en").lower())
    if asked.has("match"):
        before = carried_on(before, asked.part("match"), say)
    try:
        match, refusal = _after(before, asked, say), None
    except IllegalMove as illegal:
        match, refusal = before, before.game.screen.refusal(before.turn(say), illegal)
    view = _view(match, asked, say)
    return {"match": kept(match), "lang": say.language.code, "refusal": refusal and _text(refusal, say), **view}


def as_example(asked: Asked) -> Answer:
    match = match_from(asked.part("match"))
    if not match.plays:
        raise BadInput("play.nothing_yet")
    example = match.as_example(max(asked.get("last_turns", int, 0), 0))
    return {"example": {"name": f"our-{match.game.name}.toml", "text": example_text(example)}}


def _after(match: Match, asked: Asked, say: Wording) -> Match:
    match asked.get("do", str, "look"):
        case "look":
            return match
        case "roll":
            return match.rolled()
        case "dice":
            return match.rolled(tuple(face if type(face) is int else -1 for face in asked.get("faces", list)))
        case "pick":
            return picked(match, asked.get("key", str), say)
        case "computer" if match.is_computers_turn:
            return match.after_the_computer()
        case "time-up":
            return match.ended_on_time()
        case "undo":
            return match.undone()
        case other:
            raise BadInput("request.no_such_action", action=other)


def _view(match: Match, asked: Asked, say: Wording) -> Answer:
    screen, state, turn = match.game.screen, match.state, match.turn(say, asked.get("sums", bool, False))
    is_on = not match.is_over
    may_choose = is_on and bool(match.roll) and not match.is_computers_turn
    told, prompt = _words(match, say)
    hint = screen.hint(turn) if is_on and asked.get("hint", bool, False) else None
    buttons = screen.buttons(turn, match.roll) if may_choose and match.roll else []
    chances = screen.chances(turn) if is_on and asked.get("chances", bool, False) else []
    return {
        "players": [
            {
                "name": name,
                "mark": svg(art.player_mark(n, 8), match.game.accent, f"m{n}-"),
                "is_next": is_on and n == state.player,
            }
            for n, name in enumerate(match.names)
        ],
        "board": _shown(match, screen.board(turn), "b", may_choose, say),
        "tray": _shown(match, screen.tray(turn), "t", may_choose, say),
        "buttons": [_choice(each, say) for each in buttons],
        "prompt": _text(prompt, say),
        "told": told and _text(told, say),
        "dice": [list(die) for die in state.dice] if is_on and not match.roll else [],
        "roll": list(turn.roll or ()),
        "is_computers_turn": match.is_computers_turn,
        "is_over": not is_on,
        "can_undo": bool(match.plays or match.roll or match.is_time_up),
        "turns": state.turns,
        "chances": [_text(each, say) for each in chances],
        "hint": hint and _text(hint, say),
    }


def _words(match: Match, say: Wording) -> tuple[str | None, str]:
    """What was last done, which is told only until the next roll, and what comes next."""
    screen, state, turn = match.game.screen, match.state, match.turn(say)
    name = match.names[state.player]
    if match.is_time_up:
        winners, reason = screen.out_of_time(turn)
        return say("play.time_up", reason=reason), say("play.over", winners=[match.names[each] for each in winners])
    if match.roll:
        return None, say("play.thinking", name=name) if match.is_computers_turn else screen.prompt(turn, match.roll)
    told = screen.told(turn, turn.last) if turn.last else None
    if state.ending:
        return told, say("play.over", winners=[match.names[each] for each in state.winners])
    return told, say("play.roll", name=name)


def _shown(match: Match, shown: Touchable | None, name: str, may_choose: bool, say: Wording) -> Answer | None:
    """Areas count from the corner of the SVG's box."""
    if not shown:
        return None
    picture = shown.figure.picture
    return {
        "svg": svg(picture, match.game.accent, name, shown.figure.behind, say.signs),
        "alt": _text(shown.figure.alt, say),
        "size": [picture.width + 2 * BLEED, picture.height + 2 * BLEED],
        "choices": [_choice(each, say) for each in shown.choices] if may_choose else [],
        "action": _area(shown.action),
    }


def _choice(choice: Choice, say: Wording) -> Answer:
    label = _text(choice.label, say)
    return {"key": choice.key, "label": label, "area": _area(choice.area), "is_picked": choice.is_picked}


def _text(markup: str, say: Wording) -> str:
    """In the language's signs. A fraction keeps its own slash, by which the page knows to stack it."""
    return say.signs.put_in(unstyled(markup))


def _area(area: Area | None) -> list[float] | None:
    return [area.x + BLEED, area.y + BLEED, area.width, area.height] if area else None
