"""The page and the packs, put together as a static site and as one file."""

import re
from base64 import a85encode, b64encode
from hashlib import sha256

from library import Files
from parts import Packed, fingerprint
from tools import SITE, bundle

from kit.web.files import PAGE

INDEX = "index.html"
LICENCES = "licences.txt"
SCRIPT = '<script type="module" src="main.js"></script>'
ASCII_85 = bytes(range(ord("!"), ord("u") + 1))
DIGITS = bytes(range(ord("("), ord("~"))).replace(b"<", b"")  # Without <, nothing can end an element.
STYLE_SHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)" ?/?>')


def static_site(page: Files, core: Packed, licences: str) -> Files:
    # The core cannot start until the last script has come, so there are few, and all are sent for at once.
    scripts = {
        "main.js": bundle(PAGE / "main.js"),
        "line.js": bundle(SITE / "line/hosted.js", MANIFEST=core.manifest),
        "line-error.js": page["line-error.js"],
    }
    modules = "".join(f'<link rel="modulepreload" href="{name}" />' for name in scripts)
    files = {name: each for name, each in page.items() if not name.endswith(".js")} | scripts
    files[LICENCES] = licences.encode()
    files[INDEX] = _replaced(page[INDEX].decode(), SCRIPT, SCRIPT + modules).encode()
    release = {
        "name": fingerprint(b"".join(files.values())),  # line.js names each pack by its hash.
        "files": ["./" if name == INDEX else name for name in files],
        "packs": list(core.packs),
        "extras": list(core.extras),
    }
    files["service-worker.js"] = bundle(SITE / "line/service-worker.js", RELEASE=release)
    return files | core.packs | core.extras


def one_file(page: Files, core: Packed, licences: str) -> bytes:
    html = page[INDEX].decode()
    script = bundle(PAGE / "main.js", SITE / "line/embedded.js", MANIFEST=core.manifest).decode()
    styles = {link[0]: bundle(PAGE / link[1]).decode() for link in STYLE_SHEET.finditer(html)}
    for rule, allowed in {
        "script-src 'self'": f"script-src {_by_hash(script)}",
        "style-src 'self'": f"style-src {' '.join(map(_by_hash, styles.values()))}",
        "worker-src 'self' blob:": "worker-src data:",
        "connect-src 'self'": "connect-src 'none'",
    }.items():
        html = _replaced(html, rule, allowed)
    data = {name: each for name, each in page.items() if not name.endswith((".html", ".css", ".js"))} | core.packs
    blocks = [f'<script type="text/plain" id="licences">\n{licences}</script>']
    blocks += [f'<script type="text/plain" data-file="{name}">{_in_base_85(data[name])}</script>' for name in data]
    html = _replaced(html, "</head>", "\n".join([*blocks, "</head>"]))
    for link, style in styles.items():
        html = _replaced(html, link, f"<style>{style}</style>")
    return _replaced(html, SCRIPT, f'<script type="module">{script}</script>').encode()


def _in_base_85(data: bytes) -> str:
    """Five letters for four bytes, which is a sixteenth less than base 64. `line/embedded.js` reads it."""
    return a85encode(data).replace(b"z", b"!!!!!").translate(bytes.maketrans(ASCII_85, DIGITS)).decode()


def _by_hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _replaced(html: str, old: str, new: str) -> str:
    if old not in html:
        raise SystemExit(f"{INDEX} no longer has {old}, which the build replaces. Change site/forms.py to match.")
    return html.replace(old, new, 1)
