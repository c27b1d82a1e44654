"""What the page calls materials, games, options and their choices, in each of its languages.

A language's `labels.toml` has them by name. What it lacks is as it was declared, in English.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

from kit.engine.options import Option
from kit.materials.wording import wording_for
from kit.messages import entries
from kit.page.markup import plain
from kit.run.commands import Material
from kit.run.forms import choices_of, worksheet_kinds
from kit.teaching.game import AnyGame
from kit.teaching.levels import DAYS
from kit.teaching.week import days_of
from kit.web.starters import starters_for
from kit.wording.dialects import dialect_of
from kit.wording.folders import FALLBACK_LANGUAGE
from kit.wording.home import home_languages
from kit.wording.language import language

LANGUAGES = ("en", "en-US", "es")


class Labels:
    def __init__(self, code: str) -> None:
        self.code, self.language = code, code.partition("-")[0]
        self._written, self._dialect = entries(self.language, "labels"), dialect_of(code)

    def spelled(self, text: str) -> str:
        """With American words, for an American."""
        return self._dialect.reworded(text) if self._dialect else text

    def material(self, material: Material) -> dict[str, str]:
        """A set has a summary of its `short` form too, and a lesson one for `reception`."""
        written = self._at("materials", material.name)
        return self._overlaid({**written, "label": material.label, "summary": material.summary}, written)

    def title(self, game: AnyGame) -> str:
        return self._printed(game, "game.title")

    def summary(self, game: AnyGame) -> str:
        return self.spelled(self._at("games", game.name).get("summary", game.summary))

    def days(self, game: AnyGame) -> list[str]:
        days = days_of(game) if game.has("slides") else ()
        return [self._printed(game, f"day_{number}.title", day.rules) for number, day in enumerate(days, 1)]

    def formulas_days(self, game: AnyGame) -> list[str]:
        return [self._printed(game, f"formula_week.day_{number}_title") for number in DAYS]

    def review_day(self, game: AnyGame) -> str:
        """What a short form calls a day that goes over the week."""
        return self._printed(game, "short.review_title")

    def starters(self, game: AnyGame) -> dict[str, str]:
        declared = {each.name: each.label for each in starters_for(game)}
        return self._overlaid(declared, self._at("games", game.name, "formulas"))

    def skills(self) -> Mapping[str, str]:
        from kit.web.skills import titles  # Slow to load, and few messages name a skill.

        return titles(self.code)

    def home_languages(self) -> dict[str, str]:
        """By their codes, as a sentence names them."""
        declared = {each.code: each.names[0] for each in home_languages(language(FALLBACK_LANGUAGE, None))}
        return self._overlaid(declared, self._at("options", "home-lang", "choices"))

    def option(self, game: AnyGame, option: Option) -> dict[str, str]:
        return self._overlaid({"label": option.label, "help": option.meaning}, self._for(game, option))

    def choices(self, game: AnyGame, option: Option) -> dict[str, str]:
        """By their values, as text."""
        match option.name:
            case "day":
                return {str(number): title for number, title in enumerate(self.days(game), 1)}
            case "parts":
                from kit.lessons.kit import PARTS  # Slow to load, and few messages name a part.

                return {name: self._printed(game, slots[0].key) for name, slots in PARTS.items()}
            case "home-lang":
                return self.home_languages()
        declared = {str(value): label for value, label in choices_of(game, option).items()}
        declared |= worksheet_kinds() if option.name == "kind" else {}
        return self._overlaid(declared, self._for(game, option).get("choices", {}))

    def variant_help(self, game: AnyGame, variant: str) -> str:
        """What a variant does, in the words of the rules that it sets."""

        def told(rule: Option, value: object) -> str:
            words, choice = self.option(game, rule), self.choices(game, rule).get(str(value), str(value))
            return words["help"] if value is True else f"{words['label']}: {choice.lower()}."

        return " ".join(told(game.rules.options()[name], value) for name, value in game.variants[variant].items())

    def _for(self, game: AnyGame, option: Option) -> Mapping[str, Any]:
        """A game's own entry beats the one that all games share."""
        return {**self._at("options", option.name), **self._at("games", game.name, "options", option.name)}

    def _at(self, *path: str) -> Mapping[str, Any]:
        table = self._written
        for key in path:
            table = table.get(key, {})
        return table

    def _overlaid(self, declared: Mapping[str, str], written: Mapping[str, Any]) -> dict[str, str]:
        return {key: self.spelled(written.get(key, text)) for key, text in declared.items()}

    def _printed(self, game: AnyGame, key: str, rules: Mapping[str, object] | None = None) -> str:
        """As the printed pages have it."""
        return plain(wording_for(game, game.rules_with(rules or {}), self.code)(key))


labels_in = cache(Labels)
