"""Breaks markup into lines."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from kit.fonts.fonts import Fonts
from kit.page.markup import ISOLATE, RIGHT_TO_LEFT, Span, spans
from kit.page.shapes import POINT

NARROWEST = 1.5  # Of a line, in sizes of type.
LETTER = re.compile(".[\u0300-\u036f]*")  # With its accents.
SIGNS = frozenset("+−×÷=<>")

Word = tuple[Span | None, list[Span]]  # After the space before it. It is in several pieces where its style changes.


class TextLine(NamedTuple):
    spans: tuple[Span, ...]
    width: float
    ends_word: bool = True  # Not so where a word is too long for one line.
    as_read: str = ""  # Its words, where its spans are not in the order of reading.
    from_the_right: bool = False


def break_lines(
    markup: str, size: float, width: float, fonts: Fonts, bold: bool, italics: bool, from_the_right: bool | None = None
) -> list[TextLine]:
    """Breaks markup into lines. `size` is in points, `width` in millimetres. By default, letters set direction."""
    styled = spans(markup, bold, italics)
    lines = []
    for is_break, group in groupby(styled, key=lambda span: span.text == "\n"):
        if is_break:
            continue
        whole = _line(list(group), size, fonts)
        if whole.width <= width + 0.01:
            lines.append(whole)
        else:
            broken = _flow(whole.spans, max(width / POINT / size, NARROWEST), fonts)
            lines += [_line(parts, size, fonts, ends_word) for parts, ends_word in broken]
    if from_the_right or (not markup.isascii() and RIGHT_TO_LEFT.search(markup)):
        return _as_seen(lines, _text(styled).replace("\n", " "), size, fonts, from_the_right)
    return lines


def _as_seen(
    lines: list[TextLine], whole: str, size: float, fonts: Fonts, from_the_right: bool | None
) -> list[TextLine]:
    from kit.layout import right_to_left

    if not (from_the_right or right_to_left.has_own_words(whole)):
        return lines
    if from_the_right is None:
        from_the_right = right_to_left.reads_from_the_right(whole)
    seen = right_to_left.as_seen(whole, [line.spans for line in lines], from_the_right)
    return [
        TextLine(
            tuple(parts),
            _width(parts, size, fonts),
            line.ends_word,
            _text(line.spans).replace(ISOLATE, ""),
            from_the_right,
        )
        for line, parts in zip(lines, seen, strict=True)
    ]


def _text(parts: Sequence[Span]) -> str:
    return "".join([span.text for span in parts])


def _width(parts: Sequence[Span], size: float, fonts: Fonts) -> float:
    return sum([fonts.width(*span) for span in parts]) * size * POINT


def _line(parts: list[Span], size: float, fonts: Fonts, ends_word: bool = True) -> TextLine:
    if parts[0].text.startswith(" "):
        parts[0] = parts[0]._replace(text=parts[0].text.lstrip(" "))
    if parts[-1].text.endswith(" "):
        parts[-1] = parts[-1]._replace(text=parts[-1].text.rstrip(" "))
    return TextLine(tuple(parts), _width(parts, size, fonts), ends_word)


def _flow(parts: Sequence[Span], width: float, fonts: Fonts) -> list[tuple[list[Span], bool]]:
    """Fills each line in turn, and says whether it ends a word. The width is at a type size of 1."""
    lines, line, used = list[tuple[list[Span], bool]](), list[Span](), 0.0
    for space, word in _with_sums_whole(_words_in(parts), width, fonts):
        gap, needed = fonts.width(*space) if line and space else 0, sum([fonts.width(*piece) for piece in word])
        if needed <= width < used + gap + needed:
            lines.append((_joined(line), True))
            line, used, gap = [], 0, 0
        line += [space] if line and space else []
        used += gap
        if needed <= width:
            line, used = line + word, used + needed
            continue
        for n, letter in enumerate(piece._replace(text=each) for piece in word for each in LETTER.findall(piece.text)):
            if line and used + fonts.width(*letter) > width:
                lines.append((_joined(line), not n))
                line, used = [], 0
            line, used = [*line, letter], used + fonts.width(*letter)
    return [*lines, (_joined(line), True)]


def _with_sums_whole(words: list[Word], width: float, fonts: Fonts) -> list[Word]:
    """Makes one word of each sum, such as 2 + 3 = 5, if a line can hold it."""
    groups, after_a_sign = list[list[Word]](), False
    for word in words:
        text = _text(word[1])
        if groups and (after_a_sign or text[:1] in SIGNS):
            groups[-1].append(word)
        else:
            groups.append([word])
        after_a_sign = text[-1:] in SIGNS
    if len(groups) == len(words):
        return words
    kept: list[Word] = []
    for group in groups:
        (space, first), *others = group
        whole = [*first, *(piece for gap, pieces in others for piece in (gap, *pieces) if piece)]
        kept += [(space, whole)] if sum(fonts.width(*piece) for piece in whole) <= width else group
    return kept


def _words_in(parts: Sequence[Span]) -> list[Word]:
    words: list[Word] = [(None, [])]
    for span in parts:
        style = span[1:]
        for n, piece in enumerate(span.text.split(" ")):
            if n and words[-1][1]:
                words.append((Span(" ", *style), []))
            if piece:
                words[-1][1].append(Span(piece, *style))
    return words


def _joined(pieces: Sequence[Span]) -> list[Span]:
    alike = groupby(pieces, key=lambda piece: piece[1:])
    return [Span("".join([piece.text for piece in group]), *style) for style, group in alike]
