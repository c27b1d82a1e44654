"""What the page can offer. It is a file of its own, so that the form is ready before the core is."""

from kit import limits
from kit.engine.options import choices
from kit.games import all_games, find_game
from kit.inputs.region import LETTER_REGIONS
from kit.lessons.kit import PARTS
from kit.materials.wording import wording_for
from kit.page.boards import Grid
from kit.page.markup import plain
from kit.page.shapes import Size
from kit.run.commands import Material
from kit.run.forms import described
from kit.run.jobs import USUAL_CLASS
from kit.run.register import MATERIALS
from kit.svg.drawing import svg
from kit.teaching.equipment import BoardSetup
from kit.teaching.game import BUILT_IN, AnyGame
from kit.teaching.week import days_of
from kit.version import VERSION
from kit.web.asked import Answer, is_offered
from kit.wording.folders import FALLBACK_LANGUAGE, built_in_example, languages_in
from kit.wording.home import home_languages
from kit.wording.language import language

PICTURE = Size(66, 26)
ROOM_FOR_A_BOARD = Size(190, 277)
BANNER, BANNERS_WORDS = Size(154, 20), 100  # It stands behind the game's title, as on a printed page.


def catalogue() -> Answer:
    return {
        "version": VERSION,
        "games": [_game(game) for game in all_games().values()],
        "materials": [_material(material) for material in MATERIALS.values()],
        "home_languages": choices(_home_languages()),
        "printed": {code: _printed(code) for code in languages_in(BUILT_IN) if code != FALLBACK_LANGUAGE},
        "letter_regions": sorted(LETTER_REGIONS),
        "limits": {
            "pupils": limits.PUPILS,
            "request_bytes": limits.REQUEST_BYTES,
            "days": limits.DAYS,
            "week_days": limits.WEEK_DAYS,
        },
    }


def _material(material: Material) -> Answer:
    form = described(material)
    offered = {
        game.name: [
            _field(material, game, field) for field in form["games"][game.name] if _is_of_use(material, game, field)
        ]
        for game in map(find_game, form["games"])
    }
    return form | {"games": offered}


def _is_of_use(material: Material, game: AnyGame, field: Answer) -> bool:
    """Whether the page may set it, and the game can take some value of it."""
    if field["name"] != "missing":
        return is_offered(material, field["name"])
    rules = game.rules_with({})
    board = game.equipment.board(rules, BoardSetup(wording_for(game, rules), ROOM_FOR_A_BOARD, 1, None))
    return isinstance(board, Grid) and bool(board.numbers)


def _field(material: Material, game: AnyGame, field: Answer) -> Answer:
    if field["name"] == "day":
        return field | {"choices": choices(dict(enumerate(_days(game), 1)))}
    if field["name"] == "parts":
        return field | {"choices": choices(_parts(game))}
    if field["name"] == "home-lang":
        return field | {"choices": choices({"": "None"} | _home_languages())}
    if field["name"] == "minutes" and game.strategy.SIZES:
        return field | {"sets": [game.strategy.SIZES.option]}
    if field["name"] == "variant":
        return field | {"choices": [each | {"sets": list(game.variants[each["value"]])} for each in field["choices"]]}
    if field["name"] == "pupils" and material.is_set:
        return field | {"default": USUAL_CLASS}
    return field


def _game(game: AnyGame) -> Answer:
    example, rules = built_in_example(game.name, game.own_templates), game.rules_with({})
    steps = game.equipment.picture_rules(rules, wording_for(game, rules)).steps
    return {
        "name": game.name,
        "title": game.title,
        "summary": game.summary,
        "accent": game.accent,
        "plays": game.has("screen"),
        "picture": svg(game.equipment.band(PICTURE, 0), game.accent, f"{game.name}-picture"),
        "banner": svg(game.equipment.band(BANNER, BANNERS_WORDS), game.accent, f"{game.name}-banner"),
        "steps": [
            {"words": plain(step.words), "picture": svg(step.figure.picture, game.accent, f"{game.name}-step{number}-")}
            for number, step in enumerate(steps)
        ],
        "days": _days(game),
        "example": example.read_text(encoding="utf-8") if example else None,
    }


def _home_languages() -> dict[str, str]:
    return {each.code: each.name for each in home_languages(language(FALLBACK_LANGUAGE, None))}


def _printed(code: str) -> dict[str, str]:
    """What the catalogue takes from the templates, in another language, by its English."""
    return {
        english: other
        for game in all_games().values()
        for english, other in zip(_phrases(game, FALLBACK_LANGUAGE), _phrases(game, code), strict=True)
    }


def _phrases(game: AnyGame, code: str) -> list[str]:
    rules = game.rules_with({})
    say = wording_for(game, rules, code)
    steps = [plain(step.words) for step in game.equipment.picture_rules(rules, say).steps]
    return [plain(say("game.title")), *steps, *_days(game, code), *_parts(game, code).values()]


def _parts(game: AnyGame, code: str = FALLBACK_LANGUAGE) -> dict[str, str]:
    say = wording_for(game, game.rules_with({}), code)
    return {name: plain(say(slots[0].key)) for name, slots in PARTS.items()}


def _days(game: AnyGame, code: str = FALLBACK_LANGUAGE) -> list[str]:
    return [
        plain(wording_for(game, game.rules_with(day.rules), code)(f"day_{number}.title"))
        for number, day in enumerate(days_of(game) if game.has("slides") else (), 1)
    ]
