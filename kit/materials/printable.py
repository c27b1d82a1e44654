"""What is printed of a teacher's text: never its emoji, and nothing where no font has its letters."""

from kit import limits
from kit.fonts.fonts import Fonts
from kit.messages import Note

MOST_CHARACTERS_NAMED = 5


def printable(fonts: Fonts, text: str | None) -> str:
    """The text without its emoji, or nothing where no font can print that."""
    letters = _letters(fonts, text or "")
    return "" if fonts.missing(letters) else letters


def unprintable(fonts: Fonts, text: str | None, what: str, otherwise: str, *, quote: bool = True) -> list[Note]:
    """A note, if the text needs one. `otherwise` says what is printed in its place.

    A text that is not quoted is a whole file. Its emoji may stand for words, so they are noted too.
    """
    if not text:
        return []
    whose = f'{what} "{text[: limits.NAME_LENGTH]}"' if quote else what
    if not (letters := _letters(fonts, text) if quote else text):
        return [Note(f"{whose} has only emoji, which are not printed. {otherwise}")]
    if not (missing := fonts.missing(letters)):
        return []
    characters = ", ".join(f"{each} (U+{ord(each):04X})" for each in missing[:MOST_CHARACTERS_NAMED])
    return [Note(f"{whose} has {characters}, which no font here can print. {otherwise} {_remedy(missing)}", "font")]


def _letters(fonts: Fonts, text: str) -> str:
    if text.isascii():
        return text
    from kit.fonts.east_asian import in_one_piece
    from kit.fonts.emoji import without_emoji

    return in_one_piece(without_emoji(text, fonts.missing))


def _remedy(missing: str) -> str:
    from kit.fonts.east_asian import EAST_ASIAN, regions_for

    if not EAST_ASIAN.search(missing):
        return "Try --font FILE. The Noto fonts, free at fonts.google.com, cover nearly every script."
    region = regions_for(missing)[0]  # The zip's other font, which has every weight, would print at its thinnest.
    return (
        f"Download Noto Sans {region}, free at fonts.google.com. "
        f"Take NotoSans{region}-Regular.ttf from its zip, and add --font FILE."
    )
