"""Makes every kind of page, and checks it with veraPDF (PDF/UA-1) and Ghostscript. Both must be on the PATH."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import kit

NEED_OTHER_RULES = ("work-out", "missing-die")  # In Digits. Race's unit has both.
NAMES = ["Zoë O'Neill", "Даша Орлова", "محمد علي", "נועה לוי", "प्रिया शर्मा", "王小明", "<Sam> & co"]
NAMES += ["نور (Noor) 2", "𠮷田 さくら", "น้ำฝน ใจดี"]
HOME_LANGUAGES = ["es", "ar", "fr", "pt", "pl", "vi"]
LEAST_GHOSTSCRIPT = (10, 8)  # Older ones pass faults that this one refuses.
PROGRESS = re.compile(r"GPL Ghostscript|Copyright|This software|see the file|Processing pages|Page \d+$|$")


def make_every_kind_of_page(folder: Path) -> None:
    kit.init(folder)
    names = folder / "names.csv"
    names.write_text(
        "Name,Large print\n" + "".join(f"{name},{'yes' * (n == 0)}\n" for n, name in enumerate(NAMES)), "utf-8"
    )
    here = {"output": folder, "config": False, "seed": 1}
    kit.kit(class_=names, level="all", duplex=True, **here)
    kit.kit(pupils=2, lang="es", ink="bw", title=NAMES[2], **here)
    kit.board("race", height=40, square="30mm", **here)
    kit.board("digits", missing=20, **here)
    kit.board("desk-jogging", target=300, **here)
    kit.scoresheet("race", per_page=2, **here)
    kit.example(folder / "example.toml", **here)
    for skill in ("make-10", "times-7", "equal-fractions", "long-multiplication"):
        kit.worksheet(skill, class_=names, key="sheets", **here)
    kit.worksheet("add-to-1000", "percent", level="all", lang="es", **here)
    kit.worksheet("add-to-20", slides=True, **here)
    for game in kit.list_games():
        kit.practice(game["name"], kind=[each for each in game["kinds"] if each not in NEED_OTHER_RULES], **here)
        kit.unit(game["name"], class_=names, level=1, homework=True, **here)
        kit.lesson(game["name"], day=4, pupils=4, lang="es", ink="bw", duplex=True, **here)


def make_bilingual_homework(folder: Path) -> None:
    """Each file has every language, at both sizes of type."""
    families = folder / "families.csv"
    rows = [f"Sam {code} {large},{code},{large}\n" for code in HOME_LANGUAGES for large in ("no", "yes")]
    families.write_text("Name,Language,Large print\n" + "".join(rows), "utf-8")
    for game in kit.list_games():
        for paper in ("a4", "letter"):
            kit.homework(game["name"], class_=families, paper=paper, output=folder, config=False, seed=1)
    kit.kit("digits", class_=families, parts=["homework"], output=folder / "families", config=False, seed=1)


def run(program: str, *arguments: str | Path) -> tuple[int, list[str]]:
    """Its exit code, and all that it says."""
    if not (found := shutil.which(program)):
        sys.exit(f"{program} is not on the PATH. docs/printing.md says how to install it.")
    done = subprocess.run([found, *arguments], capture_output=True, text=True, errors="replace", check=False)
    return done.returncode, [*done.stdout.splitlines(), *done.stderr.splitlines()]


def passed_by_verapdf(files: list[Path]) -> int:
    _, lines = run("verapdf", "--flavour", "ua1", "--format", "text", "--verbose", *files)
    for line in lines:
        if not line.startswith("PASS"):
            print(line)
    return sum(line.startswith("PASS") for line in lines)


def ghostscript_takes(file: Path) -> bool:
    """It exits with 0 after a warning, and -q would hide that. So anything but its progress is a failure."""
    code, lines = run("gs", "-dPDFSTOPONERROR", "-dBATCH", "-dNOPAUSE", "-sDEVICE=nullpage", "-r72", file)
    complaints = [line for line in lines if not PROGRESS.match(line)]
    if code or complaints:
        print(f"FAIL {file}", *complaints, sep="\n")
    return not code and not complaints


def main() -> int:
    _, (version, *_) = run("gs", "--version")
    if tuple(map(int, version.split("."))) < LEAST_GHOSTSCRIPT:
        sys.exit(f"Ghostscript {version} is too lenient. docs/printing.md says how to install a newer one.")
    with TemporaryDirectory() as folder:
        make_every_kind_of_page(Path(folder))
        make_bilingual_homework(Path(folder))
        files = sorted(Path(folder).rglob("*.pdf"))
        passed = {"veraPDF": passed_by_verapdf(files), f"Ghostscript {version}": sum(map(ghostscript_takes, files))}
    for checker, count in passed.items():
        print(f"{checker}: {count} of {len(files)} files pass.")
    return 0 if set(passed.values()) == {len(files)} else 1


if __name__ == "__main__":
    sys.exit(main())
