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
    "last": "last lastname lname surname family familyname apellido apellidos primerapellido apellidopaterno apellido1",
    "second last": "segundoapellido apellidomaterno apellido2",
    "level": "level nivel practicelevel mathlevel mathslevel kitgenlevel level13 nivel13",
    "large print": "largeprint largetype largetext bigprint letragrande letraampliada macrotipo",
    "role": "role rol",
}
MEANING_OF = {spelling: meaning for meaning, spellings in MEANINGS.items() for spelling in spellings.split()}
NAME_MEANINGS = ("full", "name", "first", "last")

PUPIL = re.compile(r"(?:student|pupil|children|child|learner|alumn[oa]|alumnado|estudiante|nin[oa])(?:a|as|s(?!ur))?")
PREFERRED = re.compile(r"preferred|prefered|preffered|pref|chosen|knownas|goesby|nick|usual|preferido|apodo")
FILLER = re.compile(r"\b(?:legal|official|oficial|the|of|del|de|la|el|s|a)\b")
# Not ours, but sure signs of a row of headings.
OTHER = re.compile(
    r"\b(?:e ?mail|correo|id|dob|birth|nacimiento|grade|year|class|clase|curso|group|grupo|notes?|notas?|phone|score"
    r"|parent|guardian|teacher|tutor|padre|madre|profesora?|gender|age|edad|number|code|column|name|nombre)\b"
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
    whole = FILLER.sub("", words(text)).replace(" ", "").removeprefix("legal")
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
    return at, best


def is_other_heading(text: str) -> bool:
    return "@" not in text and bool(OTHER.search(words(text)) or meaning_of(text))


def _score(cells: Sequence[str]) -> int:
    filled = [cell for cell in cells[:100] if cell.strip()]
    known = [heading for cell in filled if (heading := meaning_of(cell))]
    if not any(heading.meaning in NAME_MEANINGS for heading in known):
        return 0
    return len(known) + sum(map(is_other_heading, filled))
