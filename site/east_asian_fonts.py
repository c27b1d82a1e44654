"""Noto Sans for Chinese, Japanese and Korean. Only the static site has these, and sends one when a text needs it."""

import io
from pathlib import Path

from reportlab.pdfbase.ttfonts import TTFontFile
from tools import FONT_PACKAGES

from kit.fonts.east_asian import EAST_ASIAN, REGIONS


def font_package(region: str) -> Path:
    return FONT_PACKAGES / f"node_modules/@expo-google-fonts/noto-sans-{region.lower()}"


def font_files() -> dict[str, bytes]:
    paths = {region: font_package(region) / f"400Regular/NotoSans{region}_400Regular.ttf" for region in REGIONS}
    return {region: path.read_bytes() for region, path in paths.items()}


def characters_in(font: bytes) -> bytes:
    """A bit for each East Asian character that it has. No other character is worth so large a download."""
    codes = TTFontFile(io.BytesIO(font)).charToGlyph
    bits = sum(1 << code for code, glyph in codes.items() if glyph and EAST_ASIAN.match(chr(code)))
    return bits.to_bytes(bits.bit_length() // 8 + 1)
