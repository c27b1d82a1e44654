"""Which of the computer's fonts, or the teacher's, sets a name. The fonts are cut from a built-in one."""

from pathlib import Path

import pymupdf_fonts
import pytest
import uharfbuzz

import kit
from kit.fonts import fonts, system
from tests import pdfs

NAME = "⠇⠊⠝"  # Like Chinese, these need no shaping, and neither Noto Sans nor FiraGO has them.
FORBIDDING = [0x2, 0x200, 0x208]


def font_file(name, characters, fs_type=0):
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(map(ord, characters))
    data = bytearray(uharfbuzz.subset(uharfbuzz.Face(pymupdf_fonts.myfont("cascadia")), wanted).blob.data)
    entry = data.index(b"OS/2")
    table = int.from_bytes(data[entry + 8 : entry + 12])
    data[table + 8 : table + 10] = fs_type.to_bytes(2)
    Path(name).write_bytes(data)
    return Path(name).resolve()


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    files = []
    monkeypatch.setattr(system, "system_font_files", lambda: files)
    fonts.usual_fonts.cache_clear()
    yield files
    fonts.usual_fonts.cache_clear()


def pieces(text):
    return [run.text for run in fonts.usual_fonts().runs(text, False, False)]


def test_a_name_is_set_in_the_one_font_that_has_all_of_it(installed):
    installed += [font_file("a.ttf", NAME[0]), font_file("b.ttf", NAME[1]), font_file("c.ttf", NAME)]
    assert pieces(f"Li {NAME}") == ["Li ", NAME]
    with_own = fonts.fonts_with("a.ttf", installed[0].read_bytes())
    assert [run.text for run in with_own.runs(NAME, False, False)] == [NAME]


def test_fonts_share_a_name_that_none_has_whole(installed):
    installed += [font_file("a.ttf", NAME[0]), font_file("b.ttf", NAME[1:])]
    assert pieces(NAME) == [NAME[0], NAME[1:]]


@pytest.mark.parametrize("fs_type", FORBIDDING)
def test_a_system_font_that_forbids_embedding_is_passed_over(installed, fs_type):
    installed += [font_file("a.ttf", NAME, fs_type), font_file("b.ttf", NAME[0])]
    assert fonts.usual_fonts().missing(NAME) == NAME[1:]
    assert pieces(NAME) == [NAME[0]]


@pytest.mark.parametrize("fs_type", FORBIDDING)
def test_a_teachers_font_that_forbids_embedding_is_refused_only_where_it_is_needed(fs_type):
    font = font_file("paid.ttf", NAME, fs_type)
    with pytest.raises(kit.BadInput, match=r"paid\.ttf forbids putting it in a PDF") as refusal:
        kit.rules("race", title=NAME, font=font)
    assert refusal.value.option == "font"
    assert kit.rules("race", title="Zoë نور", font=font).notes == []


@pytest.mark.parametrize(("fs_type", "embedded"), [(0, True), (0x4, True), (0x6, True), (0x8, True), (0x100, False)])
def test_other_fonts_print_and_one_that_forbids_subsets_is_outlined(fs_type, embedded):
    font = font_file("free.ttf", NAME, fs_type)
    (run,) = fonts.fonts_with("free.ttf", font.read_bytes()).runs(NAME, False, False)
    assert (bool(run.font), bool(run.outline)) == (embedded, not embedded)
    assert pdfs.text(kit.rules("race", title=NAME, font=font).files[0].path).startswith(NAME)


@pytest.mark.parametrize(
    ("name", "region"),
    [
        ("张伟", "SC"),
        ("王小明", "SC"),
        ("玛丽・居里", "SC"),
        ("陳美玲", "TC"),
        ("山田 さくら", "JP"),
        ("佐々木 翔", "JP"),
        ("渡辺 桜", "JP"),
        ("김민준", "KR"),
        ("金 민준", "KR"),
    ],
)
def test_a_name_with_no_font_is_told_where_to_get_its_regions(name, region):
    (note,) = kit.rules("race", title=name).notes
    assert f"Noto Sans {region}, free at fonts.google.com. Take NotoSans{region}-Regular.ttf" in note
