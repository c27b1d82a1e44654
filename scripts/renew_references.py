"""Renews the reference images that tests compare pages with. Look at each one that changes before committing it."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests import references


def main() -> None:
    references.FOLDER.mkdir(exist_ok=True)
    for path in references.FOLDER.glob("*.png"):
        if path.stem not in references.REFERENCES:
            path.unlink()
    with TemporaryDirectory() as folder:
        for name in references.REFERENCES:
            path = references.FOLDER / f"{name}.png"
            before = path.read_bytes() if path.exists() else None
            references.save(references.image_of(*references.print_page(name, folder)), path)
            print(name, "is the same" if path.read_bytes() == before else "is renewed")


if __name__ == "__main__":
    main()
