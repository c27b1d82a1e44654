"""Which font sets which character. reportlab prints a missing glyph as a box, so none may reach it."""

from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

from reportlab.pdfbase.ttfonts import TTFont

from kit.fonts.faces import FIRA_GO, NEEDS_SHAPING, REGULAR, Run, built_in, covers, set_in
from kit.maths.signs import ENGLISH, NO_BREAK, OVER, STACKED, Signs, sides_of
from kit.page.markup import ISOLATE
from kit.page.shapes import FRACTION_OVERHANG

if TYPE_CHECKING:
    from kit.fonts.scripts import Scripts
    from kit.fonts.shaping import OwnFont


class Fonts:
    """The built-in fonts, then a teacher's own, then the system's."""

    def __init__(self, own: "OwnFont | None" = None, signs: Signs = ENGLISH) -> None:
        self._own, self.signs = own, signs
        self.with_signs = lru_cache(maxsize=8)(self._with_signs)
        self.runs = lru_cache(maxsize=8192)(self._runs)
        self.width = lru_cache(maxsize=8192)(self._width)

    def _with_signs(self, signs: Signs) -> "Fonts":
        """The same fonts, for pages whose numbers have a language's own signs."""
        return self if signs == self.signs else Fonts(self._own, signs)

    def _width(self, text: str, bold: bool = False, italic: bool = False, backwards: bool | None = None) -> float:
        return sum([run.width for run in self.runs(text, bold, italic, backwards)])

    def missing(self, text: str) -> str:
        """The characters that no font has."""
        if _is_simple(text, built_in(REGULAR)):
            return ""
        return self._other_scripts.missing(text.replace(ISOLATE, ""))

    def _runs(self, text: str, bold: bool, italic: bool, backwards: bool | None = None) -> tuple[Run, ...]:
        """Cuts text into runs of one font, from left to right. Characters that no font has are left out."""
        font = built_in(FIRA_GO[bold, italic])
        if OVER in text and (found := STACKED.search(text)):
            before, after = (self.runs(each, bold, italic, backwards) for each in text.split(found[0], 1))
            sides = tuple(set_in(font, self._as_set(side)) for side in sides_of(found))
            width = max(side.width for side in sides) + 2 * FRACTION_OVERHANG
            return (*before, Run(found[0], width, font, stacked=sides), *after)
        runs: list[Run] = []
        for part in filter(None, self._as_set(text).split(ISOLATE)):
            if not backwards and _is_simple(part, font):
                runs.append(set_in(font, part))
            else:
                runs += self._other_scripts.runs(part, font, bold, backwards)
        return tuple(runs)

    def _as_set(self, text: str) -> str:
        return self.signs.put_in(text).replace(NO_BREAK, " ")

    @cached_property
    def _other_scripts(self) -> "Scripts":
        from kit.fonts.scripts import Scripts

        return Scripts(self._own)


@cache
def usual_fonts() -> Fonts:
    return Fonts()


def fonts_with(name: str, data: bytes) -> Fonts:
    """The fonts with a teacher's own among them. They are not cached, so hers lasts only for her run."""
    from kit.fonts.shaping import own_font

    return Fonts(own_font(name, data))


def _is_simple(text: str, font: TTFont) -> bool:
    return (text.isascii() and text.isprintable()) or (not NEEDS_SHAPING.search(text) and covers(font, text))
