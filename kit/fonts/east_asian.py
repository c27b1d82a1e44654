"""Chinese, Japanese and Korean share characters, but each region draws them its own way. Which font suits a text?"""

import re

HAN = "\u2e80-\u2fdf\u3005-\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
HANGUL = "\u1100-\u11ff\u3130-\u318f\ua960-\ua97f\uac00-\ud7ff\uffa0-\uffdc"
KANA = "\u3005\u3006\u3041-\u30fa\u30fc-\u30ff\u31f0-\u31ff\uff66-\uff9f"  # Less the dot, which Chinese names have too.
BOPOMOFO = "\u3100-\u312f\u31a0-\u31bf"
SIGNS = "\u3000-\u303f\u30a0\u30fb\u3200-\u33ff\ufe30-\ufe4f\uff00-\uffef"
EAST_ASIAN = re.compile(f"[{HAN}{HANGUL}{KANA}{BOPOMOFO}{SIGNS}]")

# By Noto's names for the regions: simplified and traditional Chinese, Japanese and Korean.
OWN_SCRIPTS = {"KR": HANGUL, "JP": KANA, "TC": BOPOMOFO}
CHARACTER_SETS = {"SC": "gb2312", "TC": "big5", "JP": "shift_jis_2004", "KR": "euc_kr"}  # What each has in common use.
REGIONS = tuple(CHARACTER_SETS)


def regions_for(text: str) -> list[str]:
    """The regions, likeliest first: one whose own script is in the text, then one that uses all its characters."""
    han = "".join(re.findall(f"[{HAN}]", text))
    by_script = [region for region, script in OWN_SCRIPTS.items() if re.search(f"[{script}]", text)]
    by_use = [region for region, used in CHARACTER_SETS.items() if han.encode(used, "ignore").decode(used) == han]
    return list(dict.fromkeys([*by_script, *by_use, *REGIONS]))


def in_one_piece(text: str) -> str:
    """Makes spaces beside shared characters unbreakable: a surname alone may get another region's font."""
    letter = EAST_ASIAN.pattern
    return re.sub(f"(?<=[{HAN}]) (?={letter})|(?<={letter}) (?=[{HAN}])", "\xa0", text)
