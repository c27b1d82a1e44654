"""Finds the phrase for a key such as "board.reminder", which is the block `reminder` of `board.j2`, and words it.

A teacher's templates come before kitgen's, a game's folder before the shared one, and a language before English.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from kit.errors import BadInput, concerning, suggestion
from kit.inputs.sources import Source
from kit.maths.numbers import WHOLE, Notation
from kit.maths.signs import ANY_MARK, Signs
from kit.messages import Message, Note, Value
from kit.page.blocks import Block
from kit.shipped import BUILT_IN
from kit.wording.built_in import BuiltIn
from kit.wording.filters import filters
from kit.wording.folders import FALLBACK_LANGUAGE, Templates, templates_in
from kit.wording.phrases import Phrase, broken, place_of
from kit.wording.prose import prose_blocks, tidy
from kit.wording.sandbox import Sandbox

if TYPE_CHECKING:
    from kit.wording.own import Edit, Own


class Found(NamedTuple):
    """kitgen's phrase for a key, and a teacher's edits that come before it."""

    edits: Sequence["Edit"]
    usual: Phrase
    code: str  # The language of the first of them.

    @property
    def phrase(self) -> Phrase:
        return self.edits[0].phrase if self.edits else self.usual

    def render(self, facts: Mapping[str, object]) -> str:
        for edit in self.edits:
            if (text := edit.render(facts, self.usual)) is not None:
                return text
        return self.usual.render(facts)


class Language:
    def __init__(
        self, code: str, built_in: Sequence[Templates], own: Templates | None = None, for_home: bool = False
    ) -> None:
        """`built_in` is kitgen's folder, and then those that games bring."""
        self.code, self._folders, self._own_folder = code, built_in, own
        self._codes = list(dict.fromkeys((code, FALLBACK_LANGUAGE)))
        self._is_english = code.partition("-")[0] == FALLBACK_LANGUAGE
        self._sandbox = Sandbox(filters(Wording(self, "", {})))
        self._families: dict[str, Language] = {}
        self.built_in = self._kitgens(for_home)
        self.own = self._hers(own) if own else []
        self.look_up = cache(self._look_up)
        for each in self.own_in_use:  # Her slips are reported now, whichever pages are made.
            each.check()

    @property
    def folders(self) -> list[Templates]:
        return [*self._folders, *filter(None, [self._own_folder])]

    @property
    def own_in_use(self) -> list["Own"]:
        """The teacher's templates that are read at once. Her English waits until another language has a gap."""
        return self.own if self._is_english else self.own[:1]

    @cached_property
    def signs(self) -> Signs:
        say = Wording(self, "", {})
        signs = {name: say(f"grammar.{name}") for name in Signs._fields if name != "per_cent"}
        return Signs(
            per_cent=str(say("grammar.percent", value="")), **{name: str(each) for name, each in signs.items()}
        )

    def at_home(self, code: str) -> "Language":
        """A family's language, from the same folders."""
        if code not in self._families:
            self._families[code] = Language(code, self._folders, self._own_folder, for_home=True)
        return self._families[code]

    def has_translated(self, game: str, key: str) -> bool:
        """Whether the phrase is in this language, and not taken from English."""
        return self.find(game, key).code == self.code

    def notes(self, game: str) -> Iterator[Note]:
        """Notes on what was not printed of a teacher's templates. Ask once the game's pages are made."""
        if self._own_folder:
            yield from (Note(each, "templates") for each in self._own_folder.passed_over)
            for each in (self, *self._families.values()):
                yield from (note for own in each.own_in_use for note in own.notes(game))

    def _kitgens(self, for_home: bool) -> list[BuiltIn]:
        reword: Callable[[str], str] = str
        if self._is_english and self.code != FALLBACK_LANGUAGE:
            from kit.wording.dialects import dialect_of

            reword = dialect.reworded_file if (dialect := dialect_of(self.code)) else str
        return [
            BuiltIn(code, folder.in_language(code), self._sandbox, reword if code == FALLBACK_LANGUAGE else str)
            for code in self._codes
            for folder in reversed(self._folders)
            # A teacher's own French pages take what they lack from English, and not from the families' French.
            if for_home or not folder.is_only_for_homework(code)
        ]

    def _hers(self, folder: Templates) -> list["Own"]:
        from kit.wording.own import Own

        return [Own(code, folder.in_language(code), self._sandbox, self.built_in) for code in self._codes]

    def find(self, game: str, key: str) -> Found:
        if found := self.look_up(game, key):
            return found
        raise BadInput("wording.no_phrase", key=key, game=game, file=f"{FALLBACK_LANGUAGE}/{place_of(game, key).file}")

    def _look_up(self, game: str, key: str) -> Found | None:
        for kitgens in self.built_in:
            if usual := kitgens.find(game, key):
                # Her English comes before kitgen's American, but not before its Spanish.
                hers = self.own if kitgens.code == FALLBACK_LANGUAGE else self.own_in_use
                edits = {own.code: edit for own in hers if (edit := own.find(game, key))}
                is_translated = self.code in (*edits, kitgens.code)
                return Found(list(edits.values()), usual, self.code if is_translated else FALLBACK_LANGUAGE)
        # The words of a teacher's own skill are hers alone.
        return next((Found([edit], edit.phrase, own.code) for own in self.own if (edit := own.find(game, key))), None)


@dataclass(frozen=True, eq=False)
class Wording:
    """One game's wording, with the facts that all its phrases may use."""

    language: Language
    game: str
    facts: Mapping[str, object]
    notation: Notation = WHOLE

    @property
    def signs(self) -> Signs:
        return self.language.signs

    def __call__(self, key: str, /, **facts: object) -> Markup:
        found = self.language.find(self.game, key)
        return found.phrase.as_it_stands or Markup(tidy(self._rendered(found, facts)))

    def has(self, key: str) -> bool:
        return self.language.look_up(self.game, key) is not None

    def facts_read(self, key: str) -> set[str]:
        """The names of the facts that a phrase reads."""
        return self.language.find(self.game, key).phrase.facts_read

    def length_of(self, key: str) -> int:
        """About how many letters a phrase has."""
        return self.language.find(self.game, key).phrase.length

    def is_her_own(self, key: str) -> bool:
        """Whether a teacher has edited this phrase."""
        return bool(self.language.find(self.game, key).edits)

    def prose(self, key: str, inserts: Mapping[str, Sequence[Block]], /, **facts: object) -> list[Block]:
        """A phrase that is a whole page. `inserts` are the parts that it may place with an @."""
        found = self.language.find(self.game, key)
        text = self._rendered(found, facts)
        try:
            return prose_blocks(text, inserts)
        except KeyError as unknown:
            name = unknown.args[0]
            cause = Message("wording.unknown_insert", name=name, remedy=suggestion(name, inserts))
            raise broken(found.phrase.path, found.phrase.line, cause) from None

    def _rendered(self, found: Found, facts: Mapping[str, object]) -> str:
        text = found.render({**self._written_facts, **self.notation.as_facts(dict(facts))})
        return self.signs.put_in(text) if ANY_MARK.search(text) else text

    @cached_property
    def _written_facts(self) -> Mapping[str, object]:
        """Those that every phrase has, with their numbers written out just once."""
        return dict(self.notation.as_facts(dict(self.facts)))


def language(code: str, own: Path | Sequence[Source] | None, game_folders: Sequence[Path] = ()) -> Language:
    """The language that a user named, in any spelling. `game_folders` hold the templates that games bring."""
    built_in = _built_in_folders(*game_folders)
    with concerning("templates"):
        hers = templates_in(own) if own else None
    code = _page_language(code, [built_in[0], *filter(None, [hers])])
    if not hers:
        return _without_own(code, *game_folders)
    if not hers.languages and not hers.has_skills:
        remedy = hers.passed_over[0] if hers.passed_over else Message("wording.name_the_folder")
        raise BadInput("wording.no_languages", "templates", folder=hers.name, remedy=remedy)
    return Language(code, built_in, hers)


def spelled_as_in(known: Sequence[str], code: str) -> str:
    """The code as the known ones spell it: en_us is en-US."""
    return next((each for each in known if each.lower().replace("_", "-") == code.lower().replace("_", "-")), code)


def _page_language(code: str, folders: Sequence[Templates]) -> str:
    if code == FALLBACK_LANGUAGE:  # Listing the others takes a look at every file's name.
        return code
    known = sorted({each for folder in folders for each in folder.page_languages})
    if (code := spelled_as_in(known, code)) in known:
        return code
    choices = [Value("lang", each) for each in known]
    if any(folder.is_only_for_homework(code) for folder in folders):
        raise BadInput("wording.only_for_homework", "lang", code=code, choices=choices)
    raise BadInput("wording.no_language", "lang", code=code, choices=choices)


@cache
def _built_in_folders(*game_folders: Path) -> list[Templates]:
    return [templates_in(folder) for folder in (BUILT_IN, *game_folders)]


@cache
def _without_own(code: str, *game_folders: Path) -> Language:
    return Language(code, _built_in_folders(*game_folders))
