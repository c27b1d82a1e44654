"""What a column's heading means, in English or Spanish. Only a heading that is known to be the pupil's counts."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

SEARCHED_ROWS = 30

MEANINGS = {
    "full": (
        "fullname displayname sortablename lastfirst firstlast lastfirstmiddle firstandlastname lastnamefirstname "
        "firstnamelastname namelastfirst surnameforename forenamesurname surnamefirstname nameandsurname "
        "nombrecompleto nombreyapellido nombreyapellidos nombresyapellidos apellidosynombre apellidosynombres "
        "apellidoynombre apellidosnombre apellidonombre nombreapellido nombreapellidos"
    ),
    "name": "name names nombre nombres",  # The first name beside a column of last names, and else the whole name.
    "first": "first firstname firstnames fname forename forenames given givenname christianname primernombre",
    "last": (
        "last lastname lname surname family familyname apellido apellidos primerapellido apellidopaterno apellido1 "
        "1erapellido 1oapellido appaterno paterno"
    ),
    "second last": "segundoapellido apellidomaterno apellido2 2oapellido 2doapellido apmaterno materno",
    "level": "level levels nivel niveles practicelevel mathlevel mathslevel kitgenlevel level13 nivelpractica",
    "large print": "largeprint largetype largetext bigprint letragrande letraampliada macrotipo",
    "role": "role rol type usertype tipo",
}
MEANING_OF = {spelling: meaning for meaning, spellings in MEANINGS.items() for spelling in spellings.split()}
NAME_MEANINGS = ("full", "name", "first", "last")

PUPIL = re.compile(
    r"(?:student|pupil|children|child|learner|alumnado|alumn[oa]|estudiante|nin[oa]|hij[oa])(?:a(?!p)|s(?!ur))?"
)
PREFERRED = re.compile(r"preferred|prefered|preffered|pref|chosen|knownas|knownby|goesby|nick|usual|preferido|apodo")
FILLER = re.compile(r"\b(?:legal|official|oficial|your|needs?|necesita|the|of|del|de|la|el|su|s|a)\b")
# Nina, Nick and Given are pupils, though they spell headings too. A row's only heading must have one of these.
PLAINLY_A_HEADING = re.compile(
    r"name|nombre|apellido|student|pupil|child|learner|alumn|estudiante|niñ|first", re.IGNORECASE
)
ADULT = re.compile(r"parent|guardian|mother|father|carer|teacher|tutor|padre|madre|profesor")
# Not ours, but signs of a row of headings where a cell has no other words.
OTHER = re.compile(
    r"(?:(?:e ?mail|address|correo|electronico|id|dob|date|birth|fecha|nacimiento|grade|year|class"
    r"|clase|curso|group|grupo"
    rf"|notes?|notas?|phone|score|gender|age|edad|number|no|code|column|name|nombre|of|de|del|s|{ADULT.pattern})\b ?)+"
)


class Heading(NamedTuple):
    meaning: str
    says_pupil: bool = False
    preferred: bool = False


def words(text: str) -> str:
    """In small letters, with no accents or signs."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:300])
    bare = "".join(each for each in unicodedata.normalize("NFKD", spaced) if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W_]+", bare.casefold()))


@lru_cache(maxsize=4096)
def meaning_of(text: str) -> Heading | None:
    whole = FILLER.sub("", words(re.sub(r"(?<=\w) ?\(.*", "", text[:300]))).replace(" ", "").removeprefix("legal")
    rest, says_pupil = PUPIL.subn("", whole)
    rest, preferred = PREFERRED.subn("", rest)
    if not rest:
        return Heading("name", bool(says_pupil), bool(preferred)) if whole else None
    if rest not in MEANING_OF and 6 < len(rest) < 30:  # A slip of the keys.
        rest = "".join(get_close_matches(rest, MEANING_OF, n=1, cutoff=0.88))
    return Heading(MEANING_OF[rest], bool(says_pupil), bool(preferred)) if rest in MEANING_OF else None


def heading_row(rows: Sequence[Sequence[str]]) -> tuple[int, int]:
    """Which row has the headings of names, and how sure that is: 0 where none has."""
    scores = [_score(cells) for cells in rows[:SEARCHED_ROWS]]
    best = max(scores, default=0)
    at = scores.index(best) if best else 0
    # A title such as "Students" may stand over the real heading.
    while best and sum(bool(cell.strip()) for cell in rows[at]) == 1 and scores[at + 1 : at + 2] == [best]:
        at += 1
    # So may a little table about the class.
    for later in range(at + 1, len(scores)):
        cells = [cell for cell in rows[later] if cell.strip()]
        if scores[later] and len(cells) > 1 and all(map(is_other_heading, cells)) and not _of_pupils(rows[at]):
            return (later, scores[later]) if _of_pupils(cells) else (at, best)
    return at, best


def _of_pupils(cells: Sequence[str]) -> bool:
    return any(heading and heading.says_pupil for heading in map(meaning_of, cells))


def is_other_heading(text: str) -> bool:
    return "@" not in text and bool(OTHER.fullmatch(words(text)) or meaning_of(text))


def _score(cells: Sequence[str]) -> int:
    filled = [cell for cell in cells[:100] if cell.strip()]
    known = [heading for cell in filled if (heading := meaning_of(cell))]
    if not any(heading.meaning in NAME_MEANINGS for heading in known):
        return 0
    if len({cell.rstrip().endswith(":") for cell in filled}) > 1:  # Labels and their values: "Name:", "Mrs Smith".
        return 0
    if not any(PLAINLY_A_HEADING.search(cell) and meaning_of(cell) for cell in filled):
        return 0
    return len(known) + sum(map(is_other_heading, filled))
