"""What is printed of a teacher's text: never its emoji, and nothing where no font has its letters."""

from kit import limits
from kit.fonts.fonts import Fonts
from kit.messages import Message, Note

MOST_CHARACTERS_NAMED = 5


def printable(fonts: Fonts, text: str | None) -> str:
    """The text without its emoji, or nothing where no font can print that."""
    letters = _letters(fonts, text or "")
    return "" if fonts.missing(letters) else letters


def unprintable(fonts: Fonts, text: str | None, what: str, otherwise: str) -> list[Note]:
    """A note, if the text cannot be printed. `what` and `otherwise` are messages: what it is, and what is printed."""
    if not text:
        return []
    whose = Message("fonts.her_text", what=Message(what), text=text[: limits.NAME_LENGTH])
    if not (letters := _letters(fonts, text)):
        return [Note("fonts.only_emoji", whose=whose, otherwise=Message(otherwise))]
    return without_a_font(fonts, letters, whose, otherwise)


def without_a_font(fonts: Fonts, text: str, whose: Message, otherwise: str) -> list[Note]:
    """A note, if no font has some of the text's characters. Emoji count among them."""
    if not (missing := fonts.missing(text)):
        return []
    characters = [f"{each} (U+{ord(each):04X})" for each in missing[:MOST_CHARACTERS_NAMED]]
    return [
        Note(
            "fonts.missing",
            "font",
            whose=whose,
            characters=characters,
            otherwise=Message(otherwise),
            remedy=_remedy(missing),
        )
    ]


def _letters(fonts: Fonts, text: str) -> str:
    if text.isascii():
        return text
    from kit.fonts.east_asian import in_one_piece
    from kit.fonts.emoji import without_emoji

    return in_one_piece(without_emoji(text, fonts.missing))


def _remedy(missing: str) -> Message:
    from kit.fonts.east_asian import EAST_ASIAN, regions_for

    if not EAST_ASIAN.search(missing):
        return Message("fonts.try_noto")
    region = regions_for(missing)[0]  # The zip's other font, which has every weight, would print at its thinnest.
    return Message("fonts.download_noto", region=region)
