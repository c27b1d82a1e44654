"""Finds the phrases that hold some words, as a teacher sees them on a page."""

from collections.abc import Collection, Iterable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from kit.inputs.text import read_text
from kit.wording.copies import Written, blocks_in
from kit.wording.language import Found, Language
from kit.wording.matching import Match, Matcher, own_words, words_in
from kit.wording.phrases import WHOLE_FILE, Place
from kit.wording.prose import tidy

NUMBER_PHRASES = ("grammar.numbers", "grammar.all_of", "grammar.any_of", "grammar.about")
LONGEST_SHOWN = 400  # Characters. Of a longer phrase, only the lines with her words are shown.
MOST_NEAR = 5


class Hit(NamedTuple):
    language: Language
    place: Place
    game: str  # Empty for a phrase that all games share.
    match: Match | None = None

    @property
    def found(self) -> Found:
        stem = self.place.file.removeprefix(f"{self.game}/").removesuffix(".j2")
        return self.language.find(self.game, f"{stem}.{self.place.block}")

    @property
    def facts(self) -> list[str]:
        return sorted(self.found.usual.facts_read | {"rules"})

    def shown(self) -> str:
        """Its words as they are written: a teacher's, if she has edited it."""
        edit = self.found.edits[0] if self.found.edits else None
        text = read_text(edit.phrase.path) if edit else self._kitgens_file()
        block = blocks_in(text).get(edit.written_at.block if edit else self.place.block)
        if block and len(block.words) <= LONGEST_SHOWN:
            return tidy(block.words)
        first, last = self.match[1:] if self.match else (self.found.phrase.line,) * 2
        lines = text.split("\n")
        while self.place.block == WHOLE_FILE and last < len(lines) and lines[last].startswith(" "):
            last += 1  # In a whole page, an indented line goes on with the paragraph.
        return tidy("\n".join(lines[first - 1 : last]))

    def to_copy(self) -> Written:
        return blocks_in(self._kitgens_file())[self.place.block]

    def _kitgens_file(self) -> str:
        file, block = self.place
        kitgens = next(each for each in self.language.built_in if file in each.files and block in each.phrases(file))
        return kitgens.text_in_dialect(file)


def search(text: str, languages: Iterable[Language], games: Collection[str], only: str | None = None) -> list[Hit]:
    """The phrases that account for the most of the words, in the first language that has one as good."""
    words = words_in(text)
    best: list[Hit] = []
    score = 0
    for language in languages:
        matcher = Matcher(
            words, {word for key in NUMBER_PHRASES for word in own_words(language.find("", key).phrase.tree)}
        )
        hits = [hit._replace(match=_match(matcher, hit.found)) for hit in _phrases(language, games, only)]
        if (top := max((hit.match.score for hit in hits if hit.match), default=0)) > score:
            best, score = [hit for hit in hits if hit.match and hit.match.score == top], top
        if score == len(words):
            break
    return best


def nearest(text: str, language: Language, games: Collection[str], only: str | None = None) -> list[Hit]:
    """The phrases with the longest run of the words, for a sentence that is mistyped or made of several phrases."""
    words, near = words_in(text), []
    for hit in _phrases(language, games, only):
        run = SequenceMatcher(None, words, own_words(hit.found.phrase.tree), autojunk=False).find_longest_match()
        if run.size > 1:
            near.append((words[run.a : run.a + run.size], hit))
    near.sort(key=lambda each: -len(each[0]))
    best = [(run, hit) for run, hit in near[:MOST_NEAR] if 2 * len(run) > len(near[0][0])]
    return [hit._replace(match=Matcher(run, set()).best(hit.found.phrase.tree)) for run, hit in best]


def _match(matcher: Matcher, found: Found) -> Match | None:
    """How a phrase matches. Where she has edited it, kitgen's words for it are tried too."""
    match = matcher.best(found.phrase.tree)
    if not match and found.edits and (usual := matcher.best(found.usual.tree)):
        return Match(usual.score, found.phrase.line, found.phrase.line)
    return match


def _phrases(language: Language, games: Collection[str], only: str | None) -> Iterator[Hit]:
    for place in dict.fromkeys(_places(language)):
        folder = place.file.partition("/")[0]
        game = folder if folder in games else ""
        if not only or game in ("", only):
            yield Hit(language, place, game)


def _places(language: Language) -> Iterator[Place]:
    # A family's language has only homework's phrases. Any other takes from English what it lacks.
    is_for_homework = any(folder.is_only_for_homework(language.code) for folder in language.folders)
    for kitgens in language.built_in:
        if kitgens.code == language.code or not is_for_homework:
            yield from (Place(file, block) for file in kitgens.files for block in kitgens.phrases(file))
    yield from (place for own in language.own_in_use for place in own.edits)
