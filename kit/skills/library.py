"""Finds skills by name: kitgen's own, and any in the folder `skills` of a teacher's templates."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath

from kit import limits
from kit.errors import BadInput, within
from kit.games import find_game
from kit.inputs.sources import InputFile, Source
from kit.inputs.text import read_text
from kit.inputs.toml import check_keys, parsed_toml
from kit.messages import Message, Value
from kit.shipped import BUILT_IN, table_in
from kit.skills.entries import Table, entry, merged
from kit.skills.skill import INDEX, Skill
from kit.wording.folders import A_SKILL, FALLBACK_LANGUAGE
from kit.wording.language import Language, language

FOLDER = "skills"
SHARED = "_"  # Starts the name of a file that is no skill itself, but which skills may be like.
MOST_SUGGESTED = 3


class Library:
    def __init__(self, templates: Path | Sequence[Source] | None = None) -> None:
        self._templates = templates
        self._kitgens, self._hers = _files_in(BUILT_IN), _files_in(templates) if templates else {}

    @cached_property
    def names(self) -> list[str]:
        return sorted(name for name in {*self._kitgens, *self._hers} if not name.startswith(SHARED))

    def has(self, name: str) -> bool:
        return _as_a_name(name) in self.names

    def find(self, name: str) -> Skill:
        if not self.has(name):
            if isinstance(self._templates, Path) and not self._templates.is_dir():
                raise BadInput("wording.no_folder", "templates", folder=self._templates)
            raise BadInput("skills.unknown", "skill", name=name, remedy=self._nearest(name))
        skill = self._read(_as_a_name(name))
        with within("place.file", file=skill.file):
            skill.check()
            for year in skill.years if self._hers else ():  # kitgen's own games are tested, and this is slow.
                _check_game(skill.in_year(year))
        return skill

    def find_all(self, names: Sequence[str]) -> list[Skill]:
        """Each once. Words that name no skill one by one, as "times 7" does not, are read together."""
        if not any(map(self.has, names)):
            return [self.find(" ".join(names))]
        return list({skill.name: skill for skill in map(self.find, names)}.values())

    def in_order(self) -> list[Skill]:
        """Every skill, in an order in which they can be taught."""
        return list(map(self.find, self._in_order))

    def languages(self, first: Language | None = None) -> list[Language]:
        """Those in which to look for a teacher's words."""
        first = first or language(FALLBACK_LANGUAGE, self._templates)
        codes = dict.fromkeys(code for folder in first.folders for code in folder.page_languages)
        return [first, *(first.at_home(code) for code in codes if code != first.code)]

    @cached_property
    def _in_order(self) -> list[str]:
        places = {name: place for place, name in enumerate(table_in(INDEX)["order"])}
        return sorted(self.names, key=lambda name: places.get(name, len(places)))

    def _read(self, name: str, liked_by: tuple[str, ...] = ()) -> Skill:
        """Her file comes before kitgen's of the same name, and may be like it."""
        is_hers = name in self._hers and name not in liked_by
        file = self._hers[name] if is_hers else self._kitgens[name]
        table = parsed_toml(file, read_text(file)) if is_hers else table_in(Path(str(file)))
        if "like" not in table:
            return Skill(name, file, table, [f"{FOLDER}/{name}"], is_hers=is_hers)
        with within("place.file", file=file):
            like, liked_by = entry(table, "like", str), (*liked_by, name)
            if like not in self._kitgens and like in liked_by:
                raise BadInput("skills.like_itself", name=like)
            if like not in self._kitgens and like not in self._hers:
                raise BadInput("skills.unknown", name=like, remedy=remedy(_spelled_like(like, self.names)))
        model = self._read(like, liked_by)
        return Skill(
            name,
            file,
            _over(model.table, table),
            [f"{FOLDER}/{name}", *model.words_from],
            is_hers=is_hers or model.is_hers,
        )

    def _nearest(self, name: str) -> Message:
        """Skills that have all its words, or else names that are spelled like it, or else skills with some words."""
        from kit.skills.search import by_code, by_words, is_a_code

        skills, text = [], name[: limits.NAME_LENGTH]
        for each in self._in_order:
            with suppress(BadInput):  # A slip in another skill is told when that one is wanted.
                skills.append(self.find(each))
        found = by_code(text, skills) if is_a_code(text, skills) else by_words(text, skills, self.languages())
        names = [each.name for each in found.skills] or _spelled_like(name, self.names)
        return remedy(names or [each.name for each in found.nearest])


def remedy(nearest: Sequence[str]) -> Message:
    """What to do about a skill that is not found."""
    if not nearest:
        return Message("skills.list_them")
    return Message("skills.nearest", names=[Value("skill", each) for each in nearest[:MOST_SUGGESTED]])


def _as_a_name(text: str) -> str:
    return "-".join(text.lower().replace("_", " ").split())


def _spelled_like(name: str, names: Collection[str]) -> list[str]:
    from difflib import get_close_matches

    return get_close_matches(_as_a_name(name)[:60], names, MOST_SUGGESTED, cutoff=0.75)


def _check_game(skill: Skill) -> None:
    with within("skills.in_key", key="game"):
        game = find_game(skill.game)
        options = game.rules.options()
        check_keys(skill.rules, options)
        game.rules_with({name: options[name].read(value) for name, value in skill.rules.items()})


def _over(model: Table, table: Table) -> Table:
    """A skill's table over that of one that it is like. Another game takes none of that one's rules."""
    games = [each["game"].get("name") for each in (model, table) if isinstance(each.get("game"), dict)]
    if len(games) == 2 and games[1] not in (None, games[0]):
        model = {key: value for key, value in model.items() if key != "game"}
    return merged(model, table)


def _files_in(templates: Path | Sequence[Source]) -> Mapping[str, InputFile]:
    files: Mapping[str, InputFile]
    if isinstance(templates, Path):
        files = {f"{FOLDER}/{path.name}": path for path in (templates / FOLDER).glob("*.toml")}
    else:
        files = {each.name.replace("\\", "/"): each for each in templates}
    stems = {PurePosixPath(name).stem: file for name, file in files.items() if A_SKILL.fullmatch(name)}
    return {_as_a_file_name(stem): file for stem, file in stems.items()}


def _as_a_file_name(stem: str) -> str:
    return SHARED + _as_a_name(stem) if stem.startswith(SHARED) else _as_a_name(stem)
