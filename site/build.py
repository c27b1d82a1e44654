"""Builds the web page as a static site, FOLDER/site, and as one file, FOLDER/kitgen.html."""

import argparse
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(1, str(Path(__file__).resolve().parent.parent))  # This clone's kitgen, whichever is installed.

from forms import one_file, static_site
from library import compiled, gather, write
from notices import licences
from parts import packed
from tools import ROOT, download_wheels, install_node_packages

from kit.web.files import FONTS, page_files


def build(folder: Path) -> None:
    site, file = folder / "site", folder / "kitgen.html"
    if site.exists() and not (site / "service-worker.js").is_file():
        sys.exit(f"{site} is not from an earlier build, so it is left as it is. Give -o another folder.")
    page = {name: read() for name, read in page_files().items() if name not in FONTS}
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        print("Fetching the pinned packages", flush=True)
        install_node_packages()
        wheels = download_wheels(work / "wheels")
        print("Compiling", flush=True)
        library = compiled(gather(wheels), work)
        print("Finding what must load first", flush=True)
        core, notices = packed(library, work, page["catalogue.json"]), licences(wheels)
    files, html = static_site(page, core, notices), one_file(page, core, notices)
    shutil.rmtree(site, ignore_errors=True)
    write(files, site)
    file.write_bytes(html)
    print(f"Wrote {site} ({sum(map(len, files.values())) / 1e6:.1f} MB) and {file} ({len(html) / 1e6:.1f} MB)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-o", "--output", type=Path, default=ROOT / "dist", metavar="FOLDER", help="dist, if left out")
    build(parser.parse_args().output)
