"""Finds each phrase: in a teacher's templates before kitgen's, and in a game's folder before the shared one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from markupsafe import Markup

from kit.errors import BadInput, quoted, suggestion
from kit.page.blocks import Block
from kit.wording.filters import filters
from kit.wording.folders import BUILT_IN, FALLBACK_LANGUAGE, languages_in
from kit.wording.phrases import WHOLE_FILE, Phrase, broken, read_phrases
from kit.wording.prose import prose_blocks, tidy
from kit.wording.sandbox import Sandbox


class Language:
    def __init__(self, code: str, folders: Sequence[Path]) -> None:
        """`folders` hold a folder for each language, and the first has the last word."""
        self._folders = [
            folder / language for language in dict.fromkeys((code, FALLBACK_LANGUAGE)) for folder in folders
        ]
        self._sandbox = Sandbox(filters(partial(_say, self, "", {})))
        self.file = cache(self._read)
        self.phrase = cache(self._find)

    def _find(self, game: str, key: str) -> Phrase:
        name, _, block = key.partition(".")
        for folder in self._folders:
            for path in (folder / game / f"{name}.j2", folder / f"{name}.j2"):
                if block in self.file(path):
                    return self.file(path)[block]
        raise BadInput(f"No template has the wording {key} for {game}. Add it to {FALLBACK_LANGUAGE}/{game}/{name}.j2.")

    def _read(self, path: Path) -> dict[str, Phrase]:
        return read_phrases(path, self._sandbox) if path.is_file() else {}


@dataclass(frozen=True, eq=False)
class Wording:
    """One game's wording, with the facts that all its phrases may use."""

    language: Language
    game: str
    facts: Mapping[str, object]
    _fixed: dict[str, Markup] = field(default_factory=dict)

    def __call__(self, key: str, /, **facts: object) -> Markup:
        if facts:
            return _say(self.language, self.game, self.facts, key, **facts)
        if key not in self._fixed:
            self._fixed[key] = _say(self.language, self.game, self.facts, key)
        return self._fixed[key]

    def prose(self, key: str, inserts: Mapping[str, Sequence[Block]], /, **facts: object) -> list[Block]:
        phrase = self.language.phrase(self.game, key)
        text = phrase.render({**self.facts, **facts})
        try:
            return prose_blocks(text, inserts)
        except KeyError as unknown:
            name = unknown.args[0]
            raise broken(phrase.path, phrase.line, f"@{name} is unknown. {suggestion(name, inserts)}") from None


def language(code: str, own: Path | None, game_folders: Sequence[Path] = ()) -> Language:
    """`game_folders` hold the templates of games that bring their own."""
    built_in = (BUILT_IN, *game_folders)
    if own and not own.is_dir():
        raise BadInput(f"There is no templates folder {own}. Make one with: kitgen init --templates")
    known = sorted({*languages_in(BUILT_IN), *(languages_in(own) if own else ())})
    if code not in known:
        raise BadInput(f"There is no wording in the language {quoted(code)}. Choose from: {', '.join(known)}.")
    if not own:
        return _built_in(code, built_in)
    if not languages_in(own):
        raise BadInput(f"{own} has no folder of templates such as en/ in it. Name the folder that holds en/.")
    found = Language(code, (own, *built_in))
    for path in own_files(own / code):
        _check_own(found, path, [folder / FALLBACK_LANGUAGE for folder in built_in], path.relative_to(own / code))
    return found


@cache
def _built_in(code: str, folders: tuple[Path, ...]) -> Language:
    return Language(code, folders)


def _say(language: Language, game: str, shared: Mapping[str, object], key: str, /, **facts: object) -> Markup:
    return Markup(tidy(language.phrase(game, key).render({**shared, **facts})))


def own_files(folder: Path) -> Iterator[Path]:
    return (path for path in sorted([*folder.glob("*.j2"), *folder.glob("*/*.j2")]) if not path.name.startswith("."))


def _check_own(found: Language, path: Path, originals: Sequence[Path], name: Path) -> None:
    """Wording that would never be printed is a slip that its author should hear of."""
    own = found.file(path)
    known = {block for folder in originals for each in (name, name.name) for block in found.file(folder / each)}
    if not known:
        names = [each.relative_to(folder).as_posix() for folder in originals for each in own_files(folder)]
        raise BadInput(f"{path} replaces none of kitgen's templates. {suggestion(name.as_posix(), names)}")
    for block, phrase in own.items():
        if block == WHOLE_FILE and block not in known:
            raise broken(path, phrase.line, "Text outside {% block %} and {% endblock %} is never printed")
        if block not in known:
            raise broken(path, phrase.line, f"The block {block} is unknown. {suggestion(block, sorted(known))}")
