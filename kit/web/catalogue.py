"""What the page can offer. It is a file of its own, so that the form is ready before the core is."""

from kit import limits
from kit.engine.options import Option
from kit.games import all_games, find_game
from kit.inputs.region import LETTER_REGIONS
from kit.inputs.settings import VARIANT
from kit.materials.wording import wording_for
from kit.page.boards import Grid
from kit.page.markup import plain
from kit.page.shapes import Size
from kit.run.commands import Material
from kit.run.forms import beside_a_formula, described
from kit.run.jobs import USUAL_CLASS, USUAL_GROUP
from kit.run.register import MATERIALS
from kit.svg.drawing import svg
from kit.teaching.equipment import BoardSetup, PictureRules
from kit.teaching.game import AnyGame
from kit.teaching.levels import SUPPORT
from kit.teaching.week import DAYS_OF_TEACHING
from kit.version import VERSION
from kit.web import skills
from kit.web.asked import Answer, is_offered
from kit.web.labels import LANGUAGES, Labels, labels_in
from kit.web.starters import starters_for
from kit.wording.dialects import dialect_of
from kit.wording.folders import FALLBACK_LANGUAGE, built_in_example

PICTURE = Size(66, 26)
ROOM_FOR_A_BOARD = Size(190, 277)
BANNER, BANNERS_WORDS = Size(154, 20), 100  # It stands behind the game's title, as on a printed page.
FOR_A_GROUP = "unit"  # The material whose short form is for a small group.
IN_A_GROUP = {"pupils": USUAL_GROUP, "level": SUPPORT}  # Its defaults.


def catalogue() -> Answer:
    american = dialect_of("en-US")
    assert american
    return {
        "version": VERSION,
        "games": [_game(game) for game in all_games().values()],
        "materials": [_material(material) for material in MATERIALS.values()],
        "skills": skills.listed(),
        "words": {code: _words(labels_in(code)) for code in LANGUAGES},
        "american": american.words,
        "letter_regions": sorted(LETTER_REGIONS),
        "limits": {
            "pupils": limits.PUPILS,
            "request_bytes": limits.REQUEST_BYTES,
            "days": limits.DAYS,
            "days_of_teaching": DAYS_OF_TEACHING,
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
    return _without_words(form) | {"games": offered, "has_group": material.name == FOR_A_GROUP}


def _without_words(declared: Answer) -> Answer:
    """Those are in `words`, once for each language."""
    return {key: value for key, value in declared.items() if key not in ("label", "help", "summary")}


def _is_of_use(material: Material, game: AnyGame, field: Answer) -> bool:
    """Whether the page may set it, and the game can take some value of it."""
    if material.is_by_skill and (field["family"] in ("rules", "timing") or field["name"] == "regroup"):
        return False  # Its skill brings the game, and the form has no formula.
    if material.name == FOR_A_GROUP and field["name"] == "only":
        return False  # She ticks a group's pupils, and the page sends just those.
    if field["name"] != "missing":
        return is_offered(material, field["name"])
    rules = game.rules_with({})
    board = game.equipment.board(rules, BoardSetup(wording_for(game, rules), ROOM_FOR_A_BOARD, 1, None))
    return isinstance(board, Grid) and bool(board.numbers)


def _field(material: Material, game: AnyGame, field: Answer) -> Answer:
    option = _options(material, game)[field["name"]]
    field = _without_words(field) | {"game": game.name}
    field |= {"not_when_short": True} if field["name"] in material.not_when_short else {}
    if material.name == FOR_A_GROUP and field["name"] in IN_A_GROUP:
        field["in_a_group"] = IN_A_GROUP[field["name"]]
    if field["name"] == "skill":
        default = skills.first_for(game) if material.is_by_skill else None
        return {key: value for key, value in field.items() if key != "choices"} | {"default": default}
    if field["name"] == "kind":  # The labels are those of games and of skills together.
        return field | {"choices": [{"value": each["value"]} for each in field["choices"]]}
    if (values := list(labels_in(FALLBACK_LANGUAGE).choices(game, option))) or "choices" in field:
        field["choices"] = [{"value": each} for each in ([""] if option.name == "home-lang" else []) + values]
    if field["name"] == "minutes" and game.strategy.SIZES:
        return field | {"sets": [game.strategy.SIZES.option]}
    if field["name"] == "variant":
        return field | {"choices": [_variant(game, each["value"]) for each in field["choices"]]}
    if field["name"] == "pupils" and material.is_set:
        return field | {"default": USUAL_CLASS}
    return field


def _variant(game: AnyGame, name: str) -> Answer:
    sets = list(game.variants[name])
    is_only_published = any(beside_a_formula(game, rule).get("with_formula") is False for rule in sets)
    return {"value": name, "sets": sets} | ({"with_formula": False} if is_only_published else {})


def _game(game: AnyGame) -> Answer:
    example = built_in_example(game.name, game.own_templates)
    return {
        "name": game.name,
        "title": game.title,
        "accent": game.accent,
        "plays": game.has("screen"),
        "picture": svg(game.band.draw(PICTURE, 0), game.accent, f"{game.name}-picture"),
        "banner": svg(game.band.draw(BANNER, BANNERS_WORDS), game.accent, f"{game.name}-banner"),
        "steps": [
            svg(step.figure.picture, game.accent, f"{game.name}-step{number}-")
            for number, step in enumerate(_picture_rules(game, FALLBACK_LANGUAGE).steps)
        ],
        "example": example.read_text(encoding="utf-8") if example else None,
        "formulas": [
            {"name": each.name, "ages": each.ages, "rules": {name: str(value) for name, value in each.rules.items()}}
            for each in starters_for(game)
        ],
    }


def _words(labels: Labels) -> Answer:
    return {
        "materials": {name: labels.material(material) for name, material in MATERIALS.items()},
        "games": {name: _games_words(labels, game) for name, game in all_games().items()},
        "skills": labels.skills(),
        "skills_days": skills.days(labels.code),
        "home_languages": labels.home_languages(),
    }


def _games_words(labels: Labels, game: AnyGame) -> Answer:
    offered = {name: each for material in MATERIALS.values() for name, each in _options(material, game).items()}
    return {
        "title": labels.title(game),
        "summary": labels.summary(game),
        "steps": [plain(step.words) for step in _picture_rules(game, labels.code).steps],
        "days": labels.days(game),
        "formulas_days": labels.formulas_days(game),
        "review_day": labels.review_day(game),
        "options": {
            name: labels.option(game, each) | {"choices": labels.choices(game, each)} for name, each in offered.items()
        },
        "variants": {name: labels.variant_help(game, name) for name in game.variants},
        "formulas": labels.starters(game),
    }


def _options(material: Material, game: AnyGame) -> dict[str, Option]:
    options = {VARIANT.name: VARIANT, **material.game_options(game), **material.settings}
    return {name: each for name, each in options.items() if is_offered(material, name)}


def _picture_rules(game: AnyGame, code: str) -> PictureRules:
    rules = game.rules_with({})
    return game.equipment.picture_rules(rules, wording_for(game, rules, code))
