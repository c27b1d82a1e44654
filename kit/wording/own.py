"""A teacher's own templates in one language: which blocks she edited, and where each is printed today.

Her files may be from any release. A block that kitgen once had never stops a run, and one that it never had is a slip.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from kit.errors import BadInput, concerning, suggestion
from kit.inputs.sources import InputFile
from kit.inputs.text import read_text
from kit.messages import Message, Note
from kit.wording.built_in import BuiltIn
from kit.wording.copies import Written, blocks_in, released
from kit.wording.folders import ABOUT_LANGUAGE, FALLBACK_LANGUAGE, GRAMMAR
from kit.wording.phrases import FAILURES, WHOLE_FILE, Phrase, Place, broken, place_of, places_of, read_phrases
from kit.wording.renames import Rename, released_facts, renames
from kit.wording.sandbox import MissingFact, Sandbox


@dataclass
class Edit:
    """A block in her own words."""

    written_at: Place
    phrase: Phrase
    rename: Rename | None = None
    gone_facts: set[str] = field(default_factory=set)  # Those that it reads, and was not given.
    has_failed: bool = False

    def render(self, facts: Mapping[str, object], usual: Phrase) -> str | None:
        """Her words with the facts put in, or None if they need facts that have gone. `usual` is kitgen's phrase."""
        facts = self._under_old_names(facts)
        # One that kitgen's phrase reads too is given only some of the time, and hers may ask whether it is.
        gone = (self.phrase.facts_read - facts.keys() - usual.facts_read) & released_facts()
        try:
            if not gone:
                return self.phrase.filled(facts)
        except FAILURES as error:
            missed = error.name if isinstance(error, MissingFact) else None
            if missed and missed in released_facts():
                gone = {missed}
            elif missed or not self.rename:  # A block that moved may be given a fact in another shape.
                raise self.phrase.blamed(error, facts) from None
        self.gone_facts |= gone
        self.has_failed = True
        return None

    def _under_old_names(self, facts: Mapping[str, object]) -> Mapping[str, object]:
        names = self.rename.facts if self.rename else {}
        unchanged = {name: fact for name, fact in facts.items() if name not in names}
        groups = {name: fact for name, fact in facts.items() if isinstance(fact, Mapping)}
        today = {f"{name}.{inner}": fact for name, group in groups.items() for inner, fact in group.items()} | {**facts}
        return unchanged | {old: today[new] for old, new in names.items() if new in today}


class Own:
    def __init__(self, code: str, files: Mapping[str, InputFile], sandbox: Sandbox, kitgens: Sequence[BuiltIn]) -> None:
        """`files` are by their names in the language's folder."""
        self.code, self.files, self._sandbox, self._kitgens = code, files, sandbox, kitgens
        self._english = {file for each in kitgens if each.code == FALLBACK_LANGUAGE for file in each.files}
        self._todays = cache(self._read_todays)

    def check(self) -> None:
        """Raises BadInput for a slip in any of her files."""
        _ = self._edited

    def find(self, game: str, key: str) -> Edit | None:
        return next((self.edits[place] for place in places_of(game, key) if place in self.edits), None)

    @cached_property
    def edits(self) -> dict[Place, Edit]:
        """Her edits, by where each is printed. Of two for one place, one that was written for that place wins."""
        edits: dict[Place, Edit] = {}
        for at, (phrase, is_stamped) in self._edited.items():
            for place, rename in self._places_today(at, is_stamped).items():
                if place == at or place not in edits:
                    edits[place] = Edit(at, phrase, rename)
        return edits

    def notes(self, game: str) -> Iterator[Note]:
        """Notes on her edits that this game's pages do not show. Some are known only once the pages are made."""
        printed = {edit.written_at for edit in self.edits.values()}
        outdated = {edit.written_at for edit in self.edits.values() if edit.has_failed and not edit.gone_facts}
        unprinted = defaultdict(list)
        for at in self._edited:
            if (at not in printed or at in outdated) and self._game_of(at.file) in ("", game):
                unprinted[at.file].append(_called(at))
        for file, blocks in unprinted.items():
            yield Note("wording.block_gone", "templates", file=self.files[file], blocks=blocks)
        for edit in self.edits.values():
            if edit.gone_facts:
                block, facts = _called(edit.written_at), sorted(edit.gone_facts)
                yield Note("wording.fact_gone", "templates", file=edit.phrase.path, block=block, facts=facts)

    @cached_property
    @concerning("templates")
    def _edited(self) -> dict[Place, tuple[Phrase, bool]]:
        """The blocks that she edited, each with whether it has a stamp. Reading them checks all her files."""
        edited = {}
        for name, file in self.files.items():
            text = read_text(file)
            written = blocks_in(text)
            self._check_file(name, written)
            for block, phrase in read_phrases(file, text, self._sandbox).items():
                at, copy = Place(name, block), written.get(block)
                self._check_block(at, phrase, copy)
                if not (copy and self.is_only_a_copy(name, copy)):
                    edited[at] = phrase, bool(copy and copy.name_stamp)
        return edited

    def is_only_a_copy(self, file: str, block: Written) -> bool:
        """Whether its words are still kitgen's, so that today's take their place."""
        # One language's decimal point or direction may be copied on purpose into another's folder.
        is_of_the_language = file == GRAMMAR or (file, block.name) == (ABOUT_LANGUAGE, "direction")
        todays = self._todays(self.code, file).get(block.name)
        if todays and todays.digest == block.digest:
            return True
        if _is_a_skills(file) and not block.was_copied_from(file):  # She began a skill of her own from another's.
            return False
        if block.words_stamp:
            return block.words_stamp == block.digest and bool(todays or not is_of_the_language)
        return not is_of_the_language and block.digest in released().get((file, block.name), ())

    def _check_file(self, file: str, written: Mapping[str, Written]) -> None:
        if _is_a_skills(file):
            return
        known = self._english | {name for name, _ in (*released(), *renames())}
        names = self._may_replace(file)
        if known.isdisjoint(names) and not any(each.was_copied_from(file) for each in written.values()):
            raise BadInput(
                "wording.unknown_file", file=self.files[file], remedy=suggestion(file, sorted(self._english))
            )

    def _check_block(self, at: Place, phrase: Phrase, written: Written | None) -> None:
        current = [block for file in self._may_replace(at.file) for block in self._todays(FALLBACK_LANGUAGE, file)]
        if at.block in current or (_is_a_skills(at.file) and at.block != WHOLE_FILE):
            return
        for file in self._may_replace(at.file):
            was_copied = written and written.was_copied_from(file)
            if was_copied or (file, at.block) in released() or (file, at.block) in renames():
                return
        if at.block == WHOLE_FILE:
            raise broken(
                phrase.path, phrase.line, Message("wording.outside_blocks", start="{% block %}", end="{% endblock %}")
            )
        cause = Message("wording.unknown_block", block=at.block, remedy=suggestion(at.block, sorted(current)))
        raise broken(phrase.path, phrase.line, cause)

    def _places_today(self, at: Place, is_stamped: bool) -> Mapping[Place, Rename | None]:
        for file in self._may_replace(at.file):
            is_current = at.block in self._todays(FALLBACK_LANGUAGE, file)
            if (file, at.block) in renames():
                places = {place_of(self._game_of(at.file), each.to): each for each in renames()[file, at.block]}
                # Where the name is in use again, a stamp shows that she copied the new block.
                return {at: places.get(at)} if is_current and is_stamped else places
            if is_current:
                return {at: None}
        return {at: None} if _is_a_skills(at.file) else {}

    def _may_replace(self, file: str) -> list[str]:
        """The files that hers may reword: its namesake, and from a game's folder the shared one of that name too."""
        return [file, file.partition("/")[2]] if self._game_of(file) else [file]

    def _game_of(self, file: str) -> str:
        folder = file.partition("/")[0]
        return folder if f"{folder}/game.j2" in self._english else ""

    def _read_todays(self, code: str, file: str) -> dict[str, Written]:
        texts = (each.text(file) for each in reversed(self._kitgens) if each.code == code and file in each.files)
        return {name: block for text in texts for name, block in blocks_in(text).items()}


def _is_a_skills(file: str) -> bool:
    """A teacher may add skills, and problems to them, so any name in their folder may be right."""
    return file.startswith("skills/")


def _called(at: Place) -> str:
    return at.block or at.file
