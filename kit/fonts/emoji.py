"""Emoji, which are left out of a name or title: the fonts that have them are in colour, and cannot be embedded."""

import re
from collections.abc import Callable

# Unicode 17's, with all the room that it keeps for more, and the letters and skin tones of which others are made.
PICTURE = (
    "[\u231a\u231b\u2328\u23cf\u23e9-\u23f3\u23f8-\u23fa\u24c2\u25fb-\u25fe\u2600-\u2604\u260e\u2611\u2614\u2615\u2618"
    "\u261d\u2620\u2622\u2623\u2626\u262a\u262e\u262f\u2638-\u263a\u2640\u2642\u2648-\u2653\u265f\u2660\u2663\u2665"
    "\u2666\u2668\u267b\u267e\u267f\u2692-\u2697\u2699\u269b\u269c\u26a0\u26a1\u26a7\u26aa\u26ab\u26b0\u26b1\u26bd"
    "\u26be\u26c4\u26c5\u26c8\u26ce\u26cf\u26d1\u26d3\u26d4\u26e9\u26ea\u26f0-\u26f5\u26f7-\u26fa\u26fd\u2702\u2705"
    "\u2708-\u270d\u270f\u2712\u2714\u2716\u271d\u2721\u2728\u2733\u2734\u2744\u2747\u274c\u274e\u2753-\u2755\u2757"
    "\u2763\u2764\u2795-\u2797\u27a1\u27b0\u27bf\u2934\u2935\u2b05-\u2b07\u2b1b\u2b1c\u2b50\u2b55\u303d\u3297\u3299"
    "\U0001f000-\U0001faff\U0001fc00-\U0001fffd]"
)
SIGN = "[©®‼⁉™ℹ↔-↙↩↪▪▫▶◀〰]"  # Each is text, unless a selector asks for its emoji.
KEYCAP = "[0-9#*]\ufe0f?\u20e3"
SELECTORS = "\ufe0e\ufe0f"  # For text, and for an emoji.
TAIL = f"(?:[{SELECTORS}\u20e3\U000e0020-\U000e007f]|\u200d{SIGN}?)*"  # Tags spell a flag, as Scotland's.
EMOJI = re.compile(f"(?:{PICTURE}|{SIGN}\ufe0f|{KEYCAP}){TAIL}")
# Stars, hearts, flowers and signs, which are picked from the same keyboard, though some fonts have them as text.
ORNAMENT = re.compile(f"{SIGN}|[\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff]")
GAP = "\0"  # No name or title has one.


def without_emoji(text: str, is_missing: Callable[[str], object]) -> str:
    """The text without emoji, or ornaments that no font has. What stood between two words leaves a space."""
    gapped = re.sub(f"[{SELECTORS}]", "", EMOJI.sub(GAP, text))
    gapped = ORNAMENT.sub(lambda found: GAP if is_missing(found[0]) else found[0], gapped)
    if gapped == text:
        return text
    spaced = re.sub(rf"(?<=[^\s(]){GAP}+(?=\w)", " ", gapped).replace(GAP, "")
    return re.sub(" +", " ", spaced).strip()
