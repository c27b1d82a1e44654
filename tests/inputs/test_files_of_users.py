"""Examples and settings: as Notepad saves them, wrong in each way, and as any bytes at all."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kit
from kit.games import all_games
from kit.inputs import region
from kit.run import register
from kit.run.request import Request
from tests.samples import DATA

START = 'game = "race"\nplayers = ["Zoë", "Ben"]\n'
STEP = "[[step]]\nroll = [1, 2, 3, 4]\nplay = [3, 7]\n"
SETTINGS = 'title = "Zoë"\npaper = "letter"\nkind = ["x"]\n[race]\nheight = 8\nvariant = "jump"\n'


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_by_notepad(encoding):
    Path("x.toml").write_text(START + STEP + 'player = "Zoë"', encoding=encoding, newline="\r\n")
    Path("kitgen.toml").write_text(SETTINGS, encoding=encoding, newline="\r\n")
    assert kit.check("x.toml").ok
    assert Request.read(register.MATERIALS["board"], {}).settings.title == "Zoë"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (START + "[[step]\n", "not valid TOML.*line 3"),
        (START + "title = “Two”\n", "straight quotes"),
        *((f"{START}{STEP}stop = {word}", "line 6.*Write true there") for word in ("True", "TRUE # So.", "yes\r\n")),
        *((f"{START}{STEP}stop = {word}\n", "line 6.*Write false there") for word in ("False", "no", "Off")),
        *((f"{START}{STEP}stop = {word}", "leave its line out") for word in ("None", "null", "\n", "")),
        (START + STEP + "player = Noah", 'text goes in "quotes"'),
        (START + STEP + "note = No more", 'text goes in "quotes"'),
        (START + STEP + "stop: true", "= there in place of the colon"),
        (START + "[[step]]\nroll = (1, 2)", "square brackets"),
        (START + "[[step]]\nroll = [1, 2", "brackets come in pairs"),
        (START + STEP + "roll = [1, 2]", "comes twice"),
        (START, "step is missing"),
        (START + "[step]\nroll = [1]", "double brackets"),
        (START + STEP + "bustt = true", "Step 1.*Did you mean bust"),
        (START + STEP + "take = 3", 'Step 1: The key "take" is unknown'),
        (START + '[[step]]\nroll = ["1", 2]', "whole numbers"),
        (START + "[[step]]\nroll = [true, 2]", "whole numbers"),
        (START + "[[step]]\nroll = [1, 2, 3, 4]\nplay = []", "never an empty one"),
        (START + '[rules]\nheight = "8"\n' + STEP, "height cannot be"),
        (START + "[rules]\nheight = 0\n" + STEP, "from 1 to 1,000"),
        (START + "[rules]\ntarget = 50\n" + STEP, '"target" is unknown'),
        ('game = "race"\nplayers = ["A"]\n' + STEP, "players cannot be 1"),
        ('game = "race"\nplayers = ["A", "A"]\n' + STEP, "different names"),
        ('game = "rase"\nplayers = ["A", "B"]\n' + STEP, "Did you mean race"),
        (START + "print-from = 0\n" + STEP, "print-from cannot be 0.*from 1 to 1"),
        (START + "print-from = 3\n" + STEP * 2, "print-from cannot be 3.*from 1 to 2"),
        (START + "print-from = true\n" + STEP, "print-from cannot be.*the number of a step"),
        (START + STEP + "print-from = 1", 'Step 1: The key "print-from" is unknown'),
        (START + STEP * 10_001, "limit of 10,000"),
        ("#" * (2**20 + 1), "limit of 1 MB"),
        ("a" + ".a" * 10 + " = 1", "limit of 10 parts"),
        ('["a"' + ' . "a"' * 50_000 + "]", "limit of 10 parts"),
        ("a = " + "[" * 100_000, "limit of 20 deep"),
        ("a = " + "9" * 5000, "not valid TOML"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_file_that_is_not_an_example(kitgen, text, complaint):
    Path("x.toml").write_text(text, encoding="utf-8")
    with pytest.raises(kit.BadInput, match=f"x.toml.*{complaint}"):
        kit.check("x.toml")


def test_dots_and_brackets_in_text_count_for_nothing():
    Path("x.toml").write_text(f'{START}# {"a." * 30}\n{STEP}note = "{"a.[" * 30}"', encoding="utf-8")
    assert kit.check("x.toml").ok


def test_the_command_line_beats_a_variant_which_beats_the_file():
    Path("kitgen.toml").write_text('pupils = 9\nink = "bw"\n[race]\nheight = 8\nmarkers = 5\njump = true\n')
    request = Request.read(
        register.MATERIALS["practice"], {"variant": "one-pair", "need": "both", "jump": False, "versions": 2}
    )
    assert request.fitted_rules(all_games()["race"])[0].changes() == {"height": 8, "markers": 2}
    assert (request.settings.ink, request.settings.pupils) == ("bw", None)
    assert Request.read(register.MATERIALS["board"], {"config": False}).settings.ink == "color"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('papr = "a4"', "Did you mean paper"),
        ('paper = "a5"', "a4, letter"),
        ("height = 8", r"under a line \[race\]"),
        ('[race]\npaper = "a4"', "Move it to the top"),
        ("[race]\nhieght = 8", "Did you mean height"),
        ("[digits]\nlength = 9", "from 3 to 5"),
        ("race = 3", "must be a table"),
        ('class = "C:\\Users\\me"', "single quotes"),
    ],
)
def test_bad_settings_are_refused_before_anything_is_written(text, complaint):
    Path("kitgen.toml").write_text(text)
    with pytest.raises(kit.BadInput, match=f"kitgen.toml.*{complaint}"):
        kit.kit("race")
    assert not Path("output").exists()


def test_an_error_says_that_the_settings_file_is_in_use():
    Path("kitgen.toml").write_text("players = 4")
    with pytest.raises(kit.BadInput, match=r"Digits Three in a Row: players cannot be 4.*come from kitgen\.toml"):
        kit.kit("digits")


@pytest.mark.parametrize(
    ("locale", "paper"),
    [("en_US.UTF-8", "letter"), ("es-MX", "letter"), ("zh-Hans-CA", "letter"), ("en_US@rg=gbzzzz", "a4"), ("C", "a4")],
)
def test_the_paper_follows_the_region(monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    assert region.usual_paper() == paper
    monkeypatch.setattr(region, "_system_locale", lambda: "de_DE")
    assert region.usual_paper() == "a4"


def damaged(samples):
    """Any bytes, or a sample with a stretch of it replaced."""
    patches = st.binary(max_size=6) | st.sampled_from(
        [b"[]", b"{}", b'"', b"\n", b",", b"true", b"1.5", b"-1", b"1979-05-27"]
    )

    def patched(sample, at, cut, patch):
        at %= len(sample)
        return sample[:at] + patch + sample[at + cut :]

    return st.binary(max_size=60) | st.builds(
        patched, st.sampled_from(samples), st.integers(0), st.integers(0, 12), patches
    )


def read_or_refuse(read, data):
    Path("given").write_bytes(data)
    try:
        return bool(read(Path("given")))
    except kit.BadInput as error:
        return "given" in str(error)


@settings(max_examples=300)
@given(damaged([path.read_bytes() for path in sorted((DATA / "class-lists").iterdir())]))
def test_any_bytes_as_a_class_list(data):
    assert read_or_refuse(kit.pupils, data)


@settings(max_examples=300)
@given(damaged([path.read_bytes() for path in sorted((DATA / "examples").iterdir())]))
def test_any_bytes_as_an_example(data):
    assert read_or_refuse(kit.check, data)


@settings(max_examples=300)
@given(damaged([SETTINGS.encode()]))
def test_any_bytes_as_settings(data):
    assert read_or_refuse(lambda path: Request.read(register.MATERIALS["kit"], {"config": path}), data)


def test_a_settings_file_gets_the_same_remedies():
    Path("kitgen.toml").write_text("duplex = True\n", encoding="utf-8")
    with pytest.raises(kit.BadInput, match=r"kitgen\.toml.*Write true there, in small letters"):
        kit.board()
