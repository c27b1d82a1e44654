"""Finds each phrase: in a teacher's templates before kitgen's, and in a game's folder before the shared one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from kit.errors import BadInput, concerning, quoted, suggestion
from kit.inputs.sources import InputFile, Source
from kit.inputs.text import read_text
from kit.page.blocks import Block
from kit.wording.copies import digests, released
from kit.wording.filters import filters
from kit.wording.folders import BUILT_IN, FALLBACK_LANGUAGE, GRAMMAR, Templates, templates_in
from kit.wording.own import checked
from kit.wording.phrases import Phrase, broken, read_phrases
from kit.wording.prose import prose_blocks, tidy
from kit.wording.sandbox import Sandbox


class Layer(NamedTuple):
    code: str
    files: Mapping[str, InputFile]
    is_own: bool


class Language:
    def __init__(
        self, code: str, built_in: Sequence[Templates], own: Templates | None = None, for_home: bool = False
    ) -> None:
        self.code, self._built_in, self._own = code, built_in, own
        # In each language, hers have the last word, and then those that a game brings.
        self.folders = [*filter(None, [own]), *reversed(built_in)]
        is_english = code.partition("-")[0] == FALLBACK_LANGUAGE
        self.originals = [folder.in_language(FALLBACK_LANGUAGE) for folder in built_in]
        self.passed_over = own.passed_over if own else ()
        # A teacher's own French pages take what they lack from English, and not from the families' French.
        self._layers = [
            Layer(one, folder.in_language(one), folder is own)
            for one in dict.fromkeys((code, FALLBACK_LANGUAGE))
            for folder in self.folders
            if for_home or folder is own or not folder.is_only_for_homework(one)
        ]
        if is_english:  # Her English beats kitgen's American.
            self._layers.sort(key=lambda layer: not layer.is_own)
        hers = [layer for layer in reversed(self._layers) if layer.is_own and (is_english or layer.code == code)]
        self.own_files = {name: file for layer in hers for name, file in layer.files.items()}
        self._dialect = None
        if is_english and code != FALLBACK_LANGUAGE:
            from kit.wording.dialects import dialect_of

            self._dialect = dialect_of(code)
        self._sandbox = Sandbox(filters(Wording(self, "", {})))
        self.file, self.untouched = cache(self._read), cache(self._untouched)
        self.phrase, self.at_home = cache(self._find), cache(self._at_home)

    def is_own(self, phrase: Phrase) -> bool:
        return any(layer.is_own and phrase.path in layer.files.values() for layer in self._layers)

    def has_translated(self, game: str, key: str) -> bool:
        """Whether the phrase is in this language, and not taken from English."""
        path = self.phrase(game, key).path
        return any(layer.code == self.code and path in layer.files.values() for layer in self._layers)

    def _at_home(self, code: str) -> "Language":
        """A family's language, from the same folders."""
        return checked(Language(code, self._built_in, self._own, for_home=True))

    def _find(self, game: str, key: str) -> Phrase:
        stem, _, block = key.partition(".")
        for layer in self._layers:
            for name in (f"{game}/{stem}.j2", f"{stem}.j2"):
                file = layer.files.get(name)
                is_only_a_copy = file and layer.is_own and block in self.untouched(name, file)
                if block in self.file(file) and not is_only_a_copy:
                    return self.file(file)[block]
        raise BadInput(f"No template has the wording {key} for {game}. Add it to {FALLBACK_LANGUAGE}/{game}/{stem}.j2.")

    def _read(self, file: InputFile | None) -> dict[str, Phrase]:
        phrases = read_phrases(file, self._text(file), self._sandbox) if file else {}
        if self._dialect and any(file in files.values() for files in self.originals):
            for phrase in phrases.values():
                phrase.edit(self._dialect.reword)
        return phrases

    def _text(self, file: InputFile) -> str:
        is_hers = self._own and file in self._own.files.values()
        return read_text(file) if is_hers else Path(str(file)).read_text(encoding="utf-8")

    def _untouched(self, name: str, file: InputFile) -> set[str]:
        """Its blocks that are word for word today's or some release's. Today's wording takes their place."""
        code = next(layer.code for layer in self._layers if layer.files.get(name) == file)
        ours = (layer.files.get(name) for layer in self._layers if layer.code == code and not layer.is_own)
        todays = {each for original in filter(None, ours) for each in digests(self._text(original))}
        # Her decimal point may be another language's, and a release's digests do not say whose they are.
        earlier = {} if name == GRAMMAR else released()
        return {
            block
            for block, digest in digests(read_text(file))
            if (block, digest) in todays or digest in earlier.get((name, block), ())
        }


@dataclass(frozen=True, eq=False)
class Wording:
    """One game's wording, with the facts that all its phrases may use."""

    language: Language
    game: str
    facts: Mapping[str, object]

    def __call__(self, key: str, /, **facts: object) -> Markup:
        return Markup(tidy(self.language.phrase(self.game, key).render({**self.facts, **facts})))

    def is_her_own(self, key: str) -> bool:
        """Whether this phrase is a teacher's, and not just her copy of kitgen's."""
        return self.language.is_own(self.language.phrase(self.game, key))

    def prose(self, key: str, inserts: Mapping[str, Sequence[Block]], /, **facts: object) -> list[Block]:
        phrase = self.language.phrase(self.game, key)
        text = phrase.render({**self.facts, **facts})
        try:
            return prose_blocks(text, inserts)
        except KeyError as unknown:
            name = unknown.args[0]
            raise broken(phrase.path, phrase.line, f"@{name} is unknown. {suggestion(name, inserts)}") from None


def language(code: str, own: Path | Sequence[Source] | None, game_folders: Sequence[Path] = ()) -> Language:
    """`game_folders` hold the templates of games that bring their own."""
    built_in = _built_in_folders(*game_folders)
    with concerning("templates"):
        theirs = templates_in(own) if own else None
    known = sorted({*built_in[0].page_languages, *(theirs.page_languages if theirs else ())})
    code = {_spelling(each): each for each in reversed(known)}.get(_spelling(code), code)
    if code not in known:
        cause = f"There is no wording in the language {quoted(code)}."
        if any(folder.is_only_for_homework(code) for folder in filter(None, [theirs, built_in[0]])):
            cause = f"The language {quoted(code)} is only for homework, with --home-lang."
        raise BadInput(f"{cause} Choose from: {', '.join(known)}.", option="lang")
    return _with_own(code, theirs, built_in) if theirs else _built_in(code, *game_folders)


def _spelling(code: str) -> str:
    return code.lower().replace("_", "-")


@cache
def _built_in_folders(*game_folders: Path) -> list[Templates]:
    return [templates_in(folder) for folder in (BUILT_IN, *game_folders)]


@cache
def _built_in(code: str, *game_folders: Path) -> Language:
    return Language(code, _built_in_folders(*game_folders))


@concerning("templates")
def _with_own(code: str, own: Templates, built_in: Sequence[Templates]) -> Language:
    if not own.languages:
        remedy = own.passed_over[0] if own.passed_over else "Name the folder that holds en/."
        raise BadInput(f"{own.name} has no folder of templates such as en/ in it. {remedy}")
    return checked(Language(code, built_in, own))
