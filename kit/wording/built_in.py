"""kitgen's own templates in one language, or those that a game brings. Each block is read when it is first wanted."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from kit.inputs.sources import InputFile
from kit.wording.copies import COMMENT_OR_BLOCK
from kit.wording.phrases import WHOLE_FILE, Phrase, places_of, read_phrases
from kit.wording.sandbox import Sandbox


class BuiltIn:
    def __init__(
        self, code: str, files: Mapping[str, InputFile], sandbox: Sandbox, reword: Callable[[str], str]
    ) -> None:
        """`files` are by their names in the language's folder. `reword` puts a file's text into a dialect."""
        self.code, self.files, self._sandbox, self._reword = code, files, sandbox, reword
        self._sources, self._phrase = cache(self._blocks_in), cache(self._read)

    def find(self, game: str, key: str) -> Phrase | None:
        places = (place for place in places_of(game, key) if place.file in self.files)
        return next((self._phrase(file, block) for file, block in places if block in self._sources(file)), None)

    def phrases(self, file: str) -> dict[str, Phrase]:
        return {block: self._phrase(file, block) for block in self._sources(file)}

    def text(self, file: str) -> str:
        return Path(str(self.files[file])).read_text(encoding="utf-8")

    def text_in_dialect(self, file: str) -> str:
        return self._reword(self.text(file))

    def _blocks_in(self, file: str) -> dict[str, tuple[int, str]]:
        """Each block's source, after how many lines come before it."""
        text = self.text(file)
        found = (each for each in COMMENT_OR_BLOCK.finditer(text) if each[1])
        return {each[1]: (text.count("\n", 0, each.start()), each[0]) for each in found} or {WHOLE_FILE: (0, text)}

    def _read(self, file: str, block: str) -> Phrase:
        lines_before, source = self._sources(file)[block]
        return read_phrases(self.files[file], "\n" * lines_before + self._reword(source), self._sandbox)[block]
