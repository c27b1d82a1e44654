"""The paper, and the English, that the system's region uses."""

import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

# As in Unicode's locale data.
LETTER_REGIONS = frozenset(["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"])
LOCALE_IPAPERSIZE = 0x100A
WINDOWS_PAPERS = {"1": "letter", "5": "letter", "8": "a4", "9": "a4"}  # Legal and A3 only tell the family.


def usual_paper() -> str:
    if paper := WINDOWS_PAPERS.get(_windows_paper()):
        return paper
    return "letter" if _own_region() in LETTER_REGIONS else "a4"


def usual_english() -> str:
    return "en-US" if _own_region() == "US" else "en"


def _own_region() -> str:
    return _region(_system_locale() or _posix_locale(os.environ))


def _region(locale: str) -> str:
    """The region's code in a locale, such as US in en_US.UTF-8, zh-Hans-US or macOS's en_GB@rg=uszzzz."""
    found = re.search(r"rg=([a-zA-Z]{2})", locale) or re.search(r"[-_]([A-Z]{2})(?![a-zA-Z])", locale)
    return found[1].upper() if found else ""


def _posix_locale(environment: Mapping[str, str]) -> str:
    return next((environment[name] for name in ("LC_ALL", "LC_PAPER", "LANG") if environment.get(name)), "")


def _windows_paper() -> str:
    """The number of the user's own paper size, which may differ from her language's."""
    if sys.platform == "win32":
        import ctypes

        number = ctypes.create_unicode_buffer(8)
        if ctypes.windll.kernel32.GetLocaleInfoEx(None, LOCALE_IPAPERSIZE, number, len(number)):
            return number.value
    return ""


def _system_locale() -> str:
    """The locale in the settings of Windows or macOS, where a terminal may claim en_US wherever it is."""
    if sys.platform == "win32":
        import winreg

        try:
            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key:
                return str(winreg.QueryValueEx(key, "LocaleName")[0])
        except OSError:
            return ""
    if sys.platform == "darwin":
        import plistlib

        try:
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes()).get("AppleLocale", ""))
        except (OSError, RuntimeError, ValueError):
            return ""
    return ""
