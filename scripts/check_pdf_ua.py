"""Makes every kind of page and checks it with veraPDF's PDF/UA-1 profile. `verapdf` must be on the PATH."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import kit

NAMES = ["Zoë O'Neill", "Даша Орлова", "محمد علي", "נועה לוי", "प्रिया शर्मा", "王小明", "<Sam> & co"]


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
    for game in kit.list_games():
        kit.practice(game["name"], kind=list(game["kinds"]), **here)


def main() -> int:
    verapdf = shutil.which("verapdf")
    if not verapdf:
        sys.exit("verapdf is not on the PATH. Install it from conda-forge, or from verapdf.org.")
    with TemporaryDirectory() as folder:
        make_every_kind_of_page(Path(folder))
        files = sorted(Path(folder).rglob("*.pdf"))
        command = [verapdf, "--flavour", "ua1", "--format", "text", "--verbose", *files]
        lines = subprocess.run(command, capture_output=True, text=True, check=False).stdout.splitlines()
    passed = sum(line.startswith("PASS") for line in lines)
    print(*(line for line in lines if not line.startswith("PASS")), f"{passed} of {len(files)} files pass.", sep="\n")
    return 0 if passed == len(files) else 1


if __name__ == "__main__":
    sys.exit(main())
