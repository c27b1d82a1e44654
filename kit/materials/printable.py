"""What becomes of a teacher's text where no font has its characters."""

from kit import limits
from kit.fonts.fonts import Fonts
from kit.results import Note

MOST_CHARACTERS_NAMED = 5


def printable(fonts: Fonts, text: str | None) -> str:
    """The text, or nothing where no font can print it."""
    return text if text and not fonts.missing(text) else ""


def unprintable(fonts: Fonts, text: str | None, what: str, otherwise: str, *, quote: bool = True) -> list[Note]:
    """A note, if the text needs one. `otherwise` says what is printed in its place."""
    if not text or not (missing := fonts.missing(text)):
        return []
    whose = f'{what} "{text[: limits.NAME_LENGTH]}"' if quote else what
    characters = ", ".join(f"{each} (U+{ord(each):04X})" for each in missing[:MOST_CHARACTERS_NAMED])
    return [Note(f"{whose} has {characters}, which no font here can print. {otherwise} Try --font FILE.", "font")]
