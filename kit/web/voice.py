"""Words messages for the page: in its language, and with options and their values under the labels that it shows."""

import re
from collections.abc import Iterator
from typing import Any

from kit.engine.options import Option
from kit.errors import KitgenError
from kit.games import all_games, known_game
from kit.inputs.settings import SETTINGS, VARIANT
from kit.messages import Message, Note, Value, Voice
from kit.teaching.game import AnyGame
from kit.web.labels import LANGUAGES, labels_in

OWN_WORDS = r"(?:^|[:}])[^{]*"  # All of an entry but the names of its facts.


class PagesLanguage(Voice):
    """It leaves options and values as they are typed."""

    where = "page"

    def __init__(self, code: object) -> None:
        self.labels = labels_in(code if code in LANGUAGES else LANGUAGES[0])
        self.language = self.labels.language

    def spelled(self, entry: str) -> str:
        return re.sub(OWN_WORDS, lambda words: self.labels.spelled(words[0]), entry)


class PagesVoice(PagesLanguage):
    def __init__(self, code: object = None, game: object = None) -> None:
        """`game` names the one in view, if there is one. Two games may each have an option of one name."""
        super().__init__(code)
        in_view = known_game(str(game))
        self._games = sorted(all_games().values(), key=lambda each: each is not in_view)

    def told(self, said: KitgenError | Note) -> dict[str, Any]:
        marked = _marked(said.message)
        return {"text": self.say(said.message), "option": said.option} | ({"marked": marked} if marked else {})

    def flag(self, name: str, typed: str) -> str:
        labels = (self.labels.option(game, option)["label"] for game, option in self._declaring(name))
        label = next(labels, None)
        return self.say(Message("common.label", label=label)) if label else typed

    def value(self, value: Value, typed: str) -> str:
        if not (label := self._label(value.option, str(value.value))):
            return typed
        return label if value.called else self.say(Message("common.label", label=label))

    def as_in_a_file(self) -> Voice:
        return PagesLanguage(self.labels.code)

    def _label(self, name: str, value: str) -> str | None:
        if name == "game":
            return self.labels.title(all_games()[value])
        if name == "skill":
            return self.labels.skills().get(value)
        offered = (self.labels.choices(game, option) for game, option in self._declaring(name))
        return next((choices[value] for choices in offered if value in choices), None)

    def _declaring(self, name: str) -> Iterator[tuple[AnyGame, Option]]:
        for game in self._games:
            if option := {**SETTINGS, VARIANT.name: VARIANT, **game.rules.options()}.get(name):
                yield game, option


def _marked(message: Message) -> list[str] | None:
    """A formula that cannot be read, in three parts, of which the second is at fault. That is empty at its end."""
    match message.facts:
        case {"said": Message() as inner}:
            return _marked(inner)
        case {"formula": str(text), "where": Message(facts={"place": int(place), "token": str(token)})}:
            return [text[: place - 1], token, text[place - 1 + len(token) :]]
        case {"formula": str(text), "where": Message()}:
            return [text, "", ""]
    return None
