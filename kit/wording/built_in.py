"""kitgen's own templates in one language, or those that a game brings. Each file is read when it is first wanted."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from kit.inputs.sources import InputFile
from kit.wording.phrases import Phrase, places_of, read_phrases
from kit.wording.sandbox import Sandbox


class BuiltIn:
    def __init__(
        self, code: str, files: Mapping[str, InputFile], sandbox: Sandbox, reword: Callable[[str], str]
    ) -> None:
        """`files` are by their names in the language's folder. `reword` puts a file's text into a dialect."""
        self.code, self.files, self._sandbox, self._reword = code, files, sandbox, reword
        self.phrases = cache(self._read)

    def find(self, game: str, key: str) -> Phrase | None:
        places = (place for place in places_of(game, key) if place.file in self.files)
        return next((self.phrases(file)[block] for file, block in places if block in self.phrases(file)), None)

    def text(self, file: str) -> str:
        return Path(str(self.files[file])).read_text(encoding="utf-8")

    def text_in_dialect(self, file: str) -> str:
        return self._reword(self.text(file))

    def _read(self, file: str) -> dict[str, Phrase]:
        return read_phrases(self.files[file], self.text_in_dialect(file), self._sandbox)
