"""The page in Spanish and in American English, and each family's language in the class table."""

import json
import re

import pytest
from playwright.sync_api import expect

import kit
from kit.web.catalogue import catalogue
from tests import pdfs
from tests.browser.teacher import Teacher
from tests.browser.test_access import LAPTOP, PHONE, VIOLATIONS
from tests.browser.test_her_class import SCHOOL
from tests.web.asking import as_file, ask

UNTRANSLATED = """async (texts) => {
  const { isUntranslated, translated } = await import("./words.js");
  return texts.map(translated).filter(isUntranslated);
}"""
TRANSLATED = """async (texts) => texts.map((await import("./words.js")).translated)"""
ALL_THAT_IS_DECLARED = """async ({ games, materials }) => {
  const page = await import("./words.js");
  const ofField = (field) => [
    page.labelOf(field),
    page.helpOf(field),
    ...(field.choices ?? []).flatMap((each) => [page.choiceLabel(field, each), page.translated(each.help ?? "")]),
  ];
  const ofGame = (game) => [game.title, game.summary, ...game.days, ...game.steps.map((step) => step.words)];
  const shown = [
    ...games.flatMap(ofGame).map(page.translated),
    ...materials.flatMap((each) => [page.materialLabel(each), page.materialSummary(each)]),
    ...materials.flatMap((each) => Object.values(each.games).flat()).flatMap(ofField),
  ];
  return { shown, lacking: [...new Set(shown.filter(page.isUntranslated))] };
}"""
FAMILIES = "Name,Language\nAva Moreno,Spanish\nBen Okafor,\nCleo Adan,Somali\n"

# Each gives an error or a note.
SLIPS = [
    ("race", "board", {"height": "0"}),
    ("race", "board", {"height": "20"}),
    ("race", "board", {"height": "1", "columns-to-win": "1"}),
    ("race", "board", {"height": "60"}),
    ("race", "board", {"players": "9"}),
    ("race", "board", {"players": "4", "columns-to-win": "9"}),
    ("race", "board", {"missing": "5"}),
    ("race", "board", {"minutes": "10"}),
    ("race", "board", {"minutes": "20", "height": "5"}),
    ("race", "board", {"minutes": "0"}),
    ("race", "board", {"square": "big, please"}),
    ("race", "board", {"square": "40mm", "with-rules": "true"}),
    ("race", "board", {"title": "中文"}),
    ("race", "pieces", {}),
    ("race", "rules", {"per-page": "99"}),
    ("race", "practice", {"pupils": "2", "only": "Zed"}),
    ("race", "practice", {"pupils": "2", "versions": "2"}),
    ("race", "practice", {"seed": "x"}),
    ("race", "practice", {"share": "x"}),
    ("digits", "board", {"missing": "500"}),
    ("digits", "board", {"missing": "90", "dice": "six"}),
    ("desk-jogging", "board", {"target": "10"}),
    ("desk-jogging", "board", {"target": "300"}),
]
LISTS = [
    SCHOOL,
    FAMILIES.encode(),
    b"Ava\n",
    "José\nBegoña\n".encode("cp1252"),
    b"Class 4B\nFirst name,Last name,Level,Large print\nAva,Moreno,1,yes\n,,2,\nBen,Okafor,2,\nTotal,,,\n",
    b"Name,Level\nAva,Purple\nBen,Gold\n",
    b"Name,Level\nAva,1\nBen,7\n",
    b"Name,Level\n",
    b"Name,Student ID,Role\nAva Moreno,7,Student\nAva Moreno,7,Student\nJo Bell,8,Teacher\n",
    b"",
]


@pytest.fixture
def visit(browser, served, axe):
    """Gives a teacher whose browser has this language. An error that the page does not catch fails the test."""
    contexts, errors = [], []

    def visit(locale, device=LAPTOP):
        contexts.append(browser.new_context(**device | {"locale": locale}))
        contexts[-1].add_init_script(axe)
        teacher = Teacher(contexts[-1].new_page(), served)
        teacher.page.on("pageerror", lambda error: errors.append(error))
        teacher.page.goto(served)
        teacher.page.locator(".welcome").wait_for()
        return teacher

    yield visit
    for context in contexts:
        context.close()
    assert not errors


def speaks(teacher, code):
    expect(teacher.page.locator("html")).to_have_attribute("lang", code)


def messages_in(reply):
    answer = reply.get("answer", {})
    said = [reply.get("error"), answer.get("refusal"), *answer.get("notes", [])]
    return [each["text"] for each in said if each] + [each["why"] for each in answer.get("skipped", [])]


@pytest.mark.parametrize(
    ("locale", "code", "headline", "printed"),
    [
        ("es-MX", "es", "Una lección de matemáticas", "Carrera a la cima"),
        ("es-US", "es", "Una lección de matemáticas", "Carrera a la cima"),
        ("en-US", "en-US", "A math lesson", "Race to the Top"),
        ("en-GB", "en", "A maths lesson", "Race to the Top"),
        ("de-DE", "en", "A maths lesson", "Race to the Top"),
    ],
)
def test_the_page_and_its_pages_follow_the_browser(visit, locale, code, headline, printed):
    teacher = visit(locale)
    speaks(teacher, code)
    expect(teacher.page.get_by_role("heading", level=1)).to_contain_text(headline)
    teacher.opens()
    assert teacher.asked[0]["options"]["lang"] == code
    assert printed in pdfs.text(teacher.downloads("Descargar: Tablero" if code == "es" else "Download: Board"))


def test_switching_keeps_her_choices_and_her_class_and_is_remembered(visit):
    teacher = visit("en-GB").opens(make="practice", height=5)
    teacher.pastes("Ava", "Ben")
    teacher.is_done()
    teacher.presses("Español")
    speaks(teacher, "es")
    expect(teacher.button("English")).to_be_focused()
    expect(teacher.control("Altura de las columnas")).to_have_value("5")
    expect(teacher.field("class")).to_contain_text("2 estudiantes Ava, Ben")
    assert "Ben" in pdfs.text(teacher.waits().downloads("Descargar: Práctica"))
    teacher.page.reload()
    speaks(teacher.waits(), "es")
    teacher.presses("English")
    assert teacher.waits().address["lang"] == "en"


def test_a_language_that_she_chose_for_the_pages_outlasts_a_switch(visit):
    teacher = visit("en-GB").opens(lang="en-US")
    teacher.presses("Español")
    assert teacher.waits().address["lang"] == "en-US"
    expect(teacher.preview.get_by_role("heading", name="Board")).to_have_attribute("lang", "en-US")


def test_all_that_the_catalogue_declares_has_spanish(visit):
    """Add what is listed to kit/web/page/words/es-declared.js."""
    found = visit("es-ES").page.evaluate(ALL_THAT_IS_DECLARED, catalogue())
    assert found["lacking"] == []
    assert {"Altura de las columnas", "Todos los repartos", "Día de torneo", "Tarea"} <= set(found["shown"])


def test_an_american_meets_no_british_word_but_in_her_own_text(visit):
    page = visit("en-US").page
    shown = " ".join(page.evaluate(ALL_THAT_IS_DECLARED, catalogue())["shown"])
    assert re.findall(r"(?i)\b(?:pupil|maths|colour|neighbour|ring\b|tick\b)\w*", shown) == []
    said = 'Read 2 names from my pupils.csv, from the column "Pupil". Row 1 is read as a pupil.'
    assert page.evaluate(TRANSLATED, [said]) == [said.replace("a pupil", "a student")]


def test_common_errors_and_notes_have_spanish(visit):
    """Add what is listed to kit/web/page/words/es-messages.js."""
    usual = {"paper": "a4", "seed": "1"}
    scores = {"Moreno, Ava": [3, 3], "Ben": [2, 0]}
    scored = {
        "weeks": [{"number": 1, "topic": "digits", "seed": "1"}],
        "pupils": [{"name": name, "weeks": {"1": {"scores": each}}} for name, each in scores.items()],
    }
    spoken = {"pupils": [{"name": "Ava", "language": "pl"}, {"name": "Ben", "language": "Somali"}]}
    replies = [
        ask("make", game="digits", material="homework", options=usual, **{"class": spoken}),
        *(ask("make", game=game, material=material, options=usual | options) for game, material, options in SLIPS),
        *(ask("pupils", file=as_file("4B. list.csv", each)) for each in LISTS),
        ask("make", game="digits", material="lesson", options=usual | {"day": "3"}, **{"class": scored}),
    ]
    assert all(map(messages_in, replies))
    texts = [text for reply in replies for text in messages_in(reply)]
    page = visit("es-ES").page
    assert page.evaluate(UNTRANSLATED, texts) == []
    spanish = page.evaluate(TRANSLATED, texts)
    for english, translation in zip(texts, spanish, strict=True):
        assert set(re.findall(r"\d+", english)) == set(re.findall(r"\d+", translation))
    assert any("cambian de nivel: Moreno, Ava, del 2 al 3, Ben, del 2 al 1." in each for each in spanish)
    assert any(each.startswith("Con estas reglas el juego no funciona bien") for each in spanish)
    assert "Se leyó 1 nombre de 4B. list.csv, uno por línea." in spanish


def test_what_has_no_spanish_is_shown_whole_and_marked_as_english(visit):
    teacher, offered = visit("es-ES"), catalogue()
    fields = next(each for each in offered["materials"] if each["name"] == "board")["games"]["race"]
    choices = [{"value": "ice", "label": "Ice"}, {"value": "one", "label": "Both sums"}]
    fields.append(fields[0] | {"name": "weather", "label": "Weather", "help": "Is closed, or icy.", "choices": choices})
    teacher.page.route("**/catalogue.json", lambda route: route.fulfill(body=json.dumps(offered)))
    teacher.page.reload()
    marked = teacher.opens().field("weather").locator("[lang=en]")
    expect(marked).to_have_text(["Weather", "Ice", "Is closed, or icy."])


def spanish_states(teacher):
    yield "welcome"
    teacher.opens(game="desk-jogging", make="", pupils=2)
    yield "lesson"
    teacher.opens(game="digits", make="homework", pupils=1)
    teacher.unfolds("Reglas del juego", "Qué hay en las páginas", "Más sobre la impresión")
    yield "unfolded"
    teacher.opens(make="practice").drops("school.csv", SCHOOL)
    teacher.control("Día 1: Ava Moreno").press("9")
    yield "class"
    teacher.is_done("Listo")
    teacher.opens(make="lesson").presses("Nombres y puntos")
    teacher.presses("Empezar otra semana")
    expect(teacher.dialog.get_by_role("status")).to_contain_text("Semana 1: Carrera a la cima")
    teacher.presses("Olvidar esta clase")
    yield "a week, and a question"
    teacher.is_done("Listo")
    teacher.waits()
    yield "a class in its week"
    teacher.opens(make="practice")
    teacher.control("Altura de las columnas").fill("0")
    expect(teacher.field("height")).to_contain_text("«Altura de las columnas» no puede ser 0. Debe ser un número")
    yield "error"


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_in_spanish_no_state_has_english_or_a_violation_or_is_too_wide(visit, device):
    teacher = visit("es-ES", device)
    for state in spanish_states(teacher):
        assert teacher.page.evaluate(VIOLATIONS) == [], state
        assert teacher.page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"], state
        assert teacher.page.locator("body [lang=en]:not(button)").all_text_contents() == [], state


def test_the_language_column_reaches_the_homework(teacher, tmp_path):
    teacher.opens(make="homework").drops("class.csv", FAMILIES.encode())
    expect(teacher.control("Home language: Ava Moreno")).to_have_value("es")
    teacher.control("Home language: Ben Okafor").select_option(label="Polish")
    assert teacher.column("Home language") == ["es", "pl", "Somali"]
    teacher.is_done()
    expect(teacher.waits().preview.locator(".notes")).to_contain_text("Somali")
    (tmp_path / "class.csv").write_text(FAMILIES.replace("Okafor,", "Okafor,pl"))
    made = kit.render("homework", "race", class_=tmp_path / "class.csv", seed=4, paper="a4")
    assert teacher.downloads("Download: Homework") in made.files.values()


def test_a_home_language_for_the_whole_class_is_a_choice(teacher):
    teacher.opens(make="homework").unfolds("What is on the pages")
    usual = teacher.downloads("Download: Homework")
    menu = teacher.field("home-lang").get_by_role("combobox")
    menu.select_option(label="Spanish")
    assert "Tarea" in pdfs.text(teacher.downloads("Download: Homework"))
    menu.select_option(label="None")
    assert teacher.downloads("Download: Homework") == usual
