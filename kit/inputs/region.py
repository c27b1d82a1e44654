"""The paper that the system's region uses."""

import os
import plistlib
import re
import sys
from collections.abc import Mapping
from pathlib import Path

# As in Unicode's locale data.
LETTER_REGIONS = frozenset(["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"])


def usual_paper() -> str:
    return "letter" if _region(_system_locale() or _posix_locale(os.environ)) in LETTER_REGIONS else "a4"


def _region(locale: str) -> str:
    """From en_US.UTF-8, zh-Hans-US, or macOS's en_GB@rg=uszzzz, whose region is set apart from its language."""
    found = re.search(r"rg=([a-zA-Z]{2})", locale) or re.search(r"[-_]([A-Z]{2})(?![a-zA-Z])", locale)
    return found[1].upper() if found else ""


def _posix_locale(environment: Mapping[str, str]) -> str:
    return next((environment[name] for name in ("LC_ALL", "LC_PAPER", "LANG") if environment.get(name)), "")


def _system_locale() -> str:
    """A terminal on macOS or Windows may claim en_US wherever it is, so the system's own setting comes first."""
    if sys.platform == "win32":
        import winreg

        try:
            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key:
                return str(winreg.QueryValueEx(key, "LocaleName")[0])
        except OSError:
            return ""
    if sys.platform == "darwin":
        try:
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes()).get("AppleLocale", ""))
        except (OSError, RuntimeError, ValueError):
            return ""
    return ""
