"""Chinese, Japanese and Korean: the site sends the font that a name needs, and no other."""

import base64
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import pdfs
from tests.browser.test_worker_line import BOARD, CANNOT_PAUSE, ask, open_line  # noqa: F401

NAMES = {"JP": "山田 さくら", "KR": "김민준", "TC": "陳美玲", "SC": "张伟"}


def titled(title):
    return BOARD | {"options": BOARD["options"] | {"title": title}}


def printed(reply):
    """The first file's text, and the regions of the East Asian fonts in it."""
    Path("made.pdf").write_bytes(base64.b64decode(reply["answer"]["files"][0]["data"]))
    fonts = str(pdfs.font_names("made.pdf"))
    return pdfs.text("made.pdf"), [region for region in NAMES if f"NotoSans{region}" in fonts]


def fetched(host):
    return [region for region in NAMES if host.was_asked_for(f"font-{region.lower()}")]


def test_each_name_brings_only_its_regions_font(page, host, open_line):  # noqa: F811
    open_line()
    for title in ("Zoë ★ 🦉", "கவின்"):
        ask(page, titled(title))
    assert fetched(host) == []
    for count, (region, name) in enumerate(NAMES.items(), 1):
        text, regions = printed(ask(page, titled(f"{name} 🌸")))
        assert (text.startswith(name), regions, fetched(host)) == (True, [region], list(NAMES)[:count])


@pytest.mark.parametrize("setup", ["0", CANNOT_PAUSE], ids=["pausing", "restarting"])
def test_a_font_that_cannot_come_costs_only_its_name_and_is_asked_for_again(page, host, open_line, setup):  # noqa: F811
    open_line(setup)
    name = host.pack("font-kr")
    pack = host.files.pop(name)
    reply = ask(page, titled(NAMES["KR"]))
    assert printed(reply)[0].startswith("Race to the Top")
    assert "Noto Sans KR" in str(reply["answer"]["notes"])
    host.files[name] = pack
    assert printed(ask(page, titled(NAMES["KR"])))[1] == ["KR"]


def test_the_one_file_has_none_and_says_where_to_get_one(page, built, one_file):
    assert (built / "kitgen.html").stat().st_size < 21e6
    page.goto(f"{one_file}#game=race&make=board&title={NAMES['JP']}")
    expect(page.get_by_text("NotoSansJP-Regular.ttf from its zip, and choose it under “Extra font”")).to_be_visible()


def test_the_site_has_their_licences(site_files):
    licences = site_files["licences.txt"].decode()
    for region in NAMES:
        assert "SIL Open Font License" in licences.partition(f"\nNoto Sans {region}\n")[2][:500]
