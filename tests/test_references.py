"""Pages look as they did when a person last looked at them."""

import pytest
from PIL import Image, ImageDraw

from tests import references
from tests.drawn import tags
from tests.references import FOLDER, REFERENCES, RENEW


def stored(name):
    with Image.open(FOLDER / f"{name}.png") as image:
        return image.convert("RGB")


@pytest.mark.parametrize("name", REFERENCES)
def test_a_page_looks_like_its_reference(name, tmp_path):
    new = references.image_of(*references.print_page(name, tmp_path))
    changed = references.changes(stored(name), new)
    if changed.any():
        new.save(tmp_path / "new.png")
        references.marked(new, changed).save(tmp_path / "difference.png")
        pytest.fail(f"{name} has changed. See new.png and difference.png in {tmp_path}. If it is right, run: {RENEW}")


def test_the_comparison_forgives_other_smoothing_but_not_one_missing_pip(tmp_path):
    path, number = references.print_page("race-practice", tmp_path)
    page = references.image_of(path, number)
    references.save(page, tmp_path / "kept.png")
    kept = Image.open(tmp_path / "kept.png").convert("RGB")
    assert not references.changes(kept, references.image_of(path, number, oversampling=2)).any()

    circles = [circle for figure in tags.read(path).all("Figure") for circle in figure.outlines("circle")]
    pip = min((circle for circle in circles if circle.width > 2), key=lambda circle: circle.width)
    without = page.copy()
    ImageDraw.Draw(without).ellipse((pip.left, page.height + pip.top, pip.right, page.height + pip.foot), "white")
    assert references.changes(kept, without).any()


def test_the_references_are_few_and_small():
    assert {path.stem for path in FOLDER.iterdir()} == set(REFERENCES)
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 500_000
