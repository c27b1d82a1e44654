"""`kitgen wording`: finds printed phrases by their words, and copies them for a teacher to edit."""

import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import tomli_w

from kit.errors import BadInput
from kit.games import all_games, find_game
from kit.inputs.settings import FILE_NAME, SETTINGS
from kit.inputs.text import read_text
from kit.materials.wording import language_for
from kit.messages import Note
from kit.results import File
from kit.run.commands import Command
from kit.run.request import Request
from kit.saving.saving import save_as_named
from kit.shipped import BUILT_IN
from kit.wording.copies import blocks_in
from kit.wording.folders import FALLBACK_LANGUAGE, templates_in
from kit.wording.language import Language, spelled_as_in
from kit.wording.matching import words_in
from kit.wording.search import Hit, nearest, search

WORDING = Command("wording", "", takes=["lang", "templates"])
USUAL_FOLDER = Path(str(SETTINGS["templates"].suggested))
MOST_WORDS = 200
MOST_COPIED = 10


@dataclass(frozen=True)
class PrintedPhrase:
    file: str  # By its name in a folder of templates, such as "en/race/board.j2".
    block: str | None  # None for a whole page.
    game: str | None  # None if all games share it.
    text: str
    facts: Sequence[str]
    edited_in: str | None  # The teacher's file, if she has edited it.


@dataclass(frozen=True)
class FoundWording:
    phrases: Sequence[PrintedPhrase]
    nearest: Sequence[PrintedPhrase] = ()  # Where no phrase has all the words.
    files: Sequence[File] = ()
    notes: Sequence[Note] = ()

    def as_json(self) -> dict[str, Any]:
        return {
            "phrases": list(map(asdict, self.phrases)),
            "nearest": list(map(asdict, self.nearest)),
            "files": [{"path": str(file.path), "pages": file.pages} for file in self.files],
            "notes": list(map(str, self.notes)),
        }


def find_wording(words: object, copy: bool, game: object, lang: object, templates: object) -> FoundWording:
    if not isinstance(words, str) or not 0 < len(words_in(words)) <= MOST_WORDS:
        raise BadInput("wording.give_words", most=MOST_WORDS)
    request = Request.read(WORDING, {"lang": lang, "templates": templates})
    folder = request.settings.templates or USUAL_FOLDER
    if not isinstance(folder, Path):
        raise BadInput("wording.not_on_disk", "templates")
    if copy and folder.resolve() == BUILT_IN.resolve():
        raise BadInput("wording.kitgens_own", "templates", folder=folder)
    only = None if game is None else find_game(game).name
    languages = _languages(request, folder, may_be_new=copy or not request.settings.templates)
    hits = search(words, languages, all_games(), only)
    if not hits:
        near = nearest(words, languages[0], all_games(), only)
        note = Note("wording.only_near", words=words) if near else Note("wording.not_found", words=words)
        return FoundWording([], list(map(_described, near)), notes=[note])
    found = FoundWording(list(map(_described, hits)))
    if len(hits) > MOST_COPIED and copy:
        raise BadInput("wording.too_many_to_copy", count=len(hits), most=MOST_COPIED)
    if len(hits) > MOST_COPIED:
        return replace(found, notes=[Note("wording.many", count=len(hits))])
    return _copied(found, hits, folder, request) if copy else found


def _languages(request: Request, folder: Path, may_be_new: bool) -> list[Language]:
    """The languages to search: the one that she named, or else all, starting with that of her settings."""
    is_new = may_be_new and not (os.path.isdir(folder) and templates_in(folder).languages)
    english = language_for(FALLBACK_LANGUAGE, None if is_new else folder)
    codes = sorted(
        {code for each in english.folders for code in each.languages}, key=lambda code: (code[:2] != "en", code)
    )
    if (first := spelled_as_in(codes, request.settings.lang)) not in codes:
        raise BadInput("wording.no_language", "lang", code=first, choices=codes)
    return [english.at_home(code) for code in dict.fromkeys([first] if "lang" in request.given else [first, *codes])]


def _described(hit: Hit) -> PrintedPhrase:
    edited_in = str(hit.found.phrase.path) if hit.found.edits else None
    file, block = hit.place
    return PrintedPhrase(
        f"{hit.language.code}/{file}", block or None, hit.game or None, hit.shown(), hit.facts, edited_in
    )


def _copied(found: FoundWording, hits: Sequence[Hit], folder: Path, request: Request) -> FoundWording:
    texts: dict[Path, str] = {}
    notes = []
    for hit in hits:
        (file, block), hers = hit.place, hit.language.own[0] if hit.language.own else None
        is_there = hers and file in hers.files
        path = Path(str(hers.files[file])) if hers and is_there else folder / hit.language.code / file
        text = texts.get(path) or (read_text(path) if is_there else "")
        old = blocks_in(text).get(block) if text.strip() else None
        if hit.found.edits or (hers and old and not hers.is_only_a_copy(file, old)):
            edited_in = hit.found.phrase.path if hit.found.edits else path
            notes.append(Note("wording.hers_already", block=block or file, file=edited_in))
        else:
            new = hit.to_copy().stamped(file)
            texts[path] = text.replace(old.source, new) if old else f"{text.rstrip()}\n{new.rstrip()}\n".lstrip("\n")
    written = {path: text.encode() for path, text in texts.items()}
    save_as_named(folder, written, may_replace=True)
    if not request.settings.templates:
        if request.config.file or os.path.lexists(FILE_NAME):
            notes.append(Note("wording.to_use", "templates", folder=folder, file=FILE_NAME))
        else:
            settings = {Path(FILE_NAME): tomli_w.dumps({"templates": str(folder)}).encode()}
            save_as_named(Path(), settings, may_replace=False)
            written |= settings
    return replace(found, files=[File(path, 0) for path in written], notes=notes)
