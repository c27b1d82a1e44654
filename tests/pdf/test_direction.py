"""Names in two directions, against python-bidi's compiled algorithm, which is written apart from its Python one."""

from random import Random

from bidi import get_display

from kit.fonts.direction import as_seen
from kit.fonts.fonts import usual_fonts
from kit.fonts.shaping import built_in_face


def test_letters_are_seen_in_the_order_that_unicode_gives():
    random = Random(1)
    texts = ["نور (Noor) 2", "Noor (نور) 2", "נועה [Noa (2)] לוי", "نور (Noor] 2)", "א (a) [b]"]
    texts += ["".join(random.choices("abאבنر12٣ -.(())[]", k=random.randint(2, 12))) for _ in range(2000)]
    for text in texts:
        assert "".join(letter for letter, _ in as_seen(list(text))) == get_display(text), text


def test_brackets_face_what_they_hold():
    runs = usual_fonts().runs("نور (Noor) 2", False, False)
    assert [run.text for run in runs] == ["2", ") ", "Noor", " (", "نور"]
    assert runs[3].outline.startswith(built_in_face("figo").shape(")", backwards=False).outline)
