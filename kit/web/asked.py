"""A request from the page. It is JSON, and holds each file's bytes: it can never name a place on disk."""

import json
from base64 import b64decode, b64encode
from collections.abc import Mapping
from functools import cached_property
from typing import Any, TypeVar

from kit import limits
from kit.engine.options import option_name
from kit.errors import BadInput
from kit.games import find_game
from kit.inputs.sources import Source
from kit.inputs.text import name_or_title
from kit.inputs.values import Folder, OneFile
from kit.messages import Message
from kit.run.commands import CONFIG, Command, Material
from kit.teaching.game import AnyGame
from kit.web.voice import PagesVoice

T = TypeVar("T")
Answer = dict[str, Any]

KINDS: Mapping[type, str] = {
    str: "request.text",
    int: "request.whole",
    bool: "request.switch",
    list: "request.list",
    dict: "request.object",
}


class Asked:
    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise BadInput("request.no_object")
        self._data: Mapping[str, Any] = data

    @staticmethod
    def from_json(text: bytes | str) -> "Asked":
        try:
            return Asked(json.loads(text))
        except (ValueError, RecursionError):
            raise BadInput("request.no_json") from None

    @cached_property
    def voice(self) -> PagesVoice:
        return PagesVoice(self._data.get("language"), self._data.get("game"))

    def has(self, key: str) -> bool:
        return self._data.get(key) is not None

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        value = self._data[key] if self.has(key) else default
        if type(value) is not kind:
            raise BadInput("request.wrong_kind", key=key, kind=Message(KINDS[kind]))
        return value

    def part(self, key: str) -> "Asked":
        return Asked(self.get(key, dict))

    def parts(self, key: str) -> list["Asked"]:
        return [Asked(each) for each in self.get(key, list, [])]

    def game(self) -> AnyGame:
        return find_game(self.get("game", str))

    def source(self) -> Source:
        """From `{name, data}` in base 64, or `{name, text}`."""
        name = name_or_title(self.get("name", str))
        if self.has("text"):
            return Source(name, self.get("text", str).encode(errors="replace"))
        try:
            return Source(name, b64decode(self.get("data", str), validate=True))
        except ValueError:
            raise BadInput("request.damaged_file", name=name) from None

    def options(self, command: Command) -> dict[str, object]:
        """As the API takes them. One that stands for a file must be a file's bytes."""
        declared, options = command.options(), dict[str, object]()
        given = Asked({option_name(name): value for name, value in self.get("options", dict, {}).items()})
        for name, value in given._data.items():
            values = declared[name].values if name in declared else None
            if value is None:
                continue
            if not is_offered(command, name):
                raise BadInput("request.not_offered", name, name=name)
            if isinstance(values, Folder):
                options[name] = [each.source() for each in given.parts(name)] or None
            else:
                options[name] = given.part(name).source() if isinstance(values, OneFile) else value
        return options


def is_offered(command: Command, name: str) -> bool:
    """A settings file could name other files, so the page has none. It starts a week with a new seed."""
    setting = command.settings.get(name)
    if setting and setting.family == "skill":  # The years give their ages, so there is no grade.
        return name != "grade" and (command.is_by_skill or (isinstance(command, Material) and command.is_set))
    return name not in (CONFIG.name, "new-week") and not (setting and setting.family == "saving")


def as_file(name: str, data: bytes) -> Answer:
    return {"name": name, "data": b64encode(data).decode()}


def too_large() -> BadInput:
    return BadInput("request.too_large", limit=limits.REQUEST_BYTES // limits.MB)
