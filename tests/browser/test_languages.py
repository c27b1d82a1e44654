"""The page in Spanish and in American English, and each family's language in the class table."""

import re
from io import BytesIO

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

import kit
from tests import pdfs
from tests.browser.teacher import Teacher
from tests.browser.test_access import LAPTOP, PHONE, VIOLATIONS
from tests.browser.test_her_class import SCHOOL

ENGLISH = re.compile(r"(?i)\b(?:the|and|of|is|to|for|with|your|each|not)\b")
FAMILIES = "Name,Language\nAva Moreno,Spanish\nBen Okafor,\nCleo Adan,Somali\n"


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


def test_an_american_meets_no_british_word_but_in_her_own_text(visit):
    teacher = visit("en-US").opens(make="homework")
    teacher.unfolds("Rules of the game", "What is on the pages", "More about printing")
    teacher.drops("my list.csv", b"Name,Role\nAva Grey,Pupil\nBen Ring,Pupil\nJo Bell,Teacher\n")
    expect(teacher.dialog).to_contain_text("not a student's role")
    expect(teacher.control("Name of student 2")).to_have_value("Ben Ring")
    teacher.is_done()
    expect(teacher.field("class")).to_contain_text("2 students Ava Grey, Ben Ring")
    shown = teacher.page.locator("body").text_content()
    assert re.findall(r"(?i)\b(?:pupil|maths|colour|neighbour|licence|tick\b)\w*", shown) == []


def test_a_bad_option_is_told_in_spanish(visit):
    teacher = visit("es-ES").opens(game="digits", variant="six-sided")
    teacher.field("variant").get_by_label("Decenas y unidades").check()
    expect(teacher.field("variant")).to_contain_text(
        "Las variantes «Decenas y unidades» y «Dados comunes» cambian la misma regla, «Dados». Elija una de las dos."
    )


def damaged_record():
    """A real one, with a word where a score belongs."""
    made = kit.render("lesson", "race", class_=kit.Source("4B.txt", b"Ava\nBen"), seed=1)
    book = load_workbook(BytesIO(next(made.files[name] for name in made.files if name.endswith(".xlsx"))))
    next(cell for cell in book.active[1] if cell.value == "Day 1").offset(row=1).value = "bien"
    book.save(saved := BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "told"),
    [
        (
            "4B.csv",
            lambda: b"Ava,Ben\n3,Cleo\nDan,4\n",
            "4B.csv no tiene ninguna columna que sea claramente la de los nombres de los estudiantes. Sus columnas son "
            "1 (palabras), 2 (palabras): elija una en «Columna de nombres».",
        ),
        ("4B.xlsx", damaged_record, "no es la puntuación de un tique. Escriba 0, 1, 2 o 3, o déjelo en blanco"),
    ],
    ids=["list", "record"],
)
def test_a_class_that_cannot_be_read_is_told_in_spanish(visit, name, data, told):
    teacher = visit("es-ES").opens(make="lesson", pupils=2)
    teacher.drops(name, data())
    expect(teacher.dialog.get_by_role("alert")).to_contain_text(told)


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ("roll = [1, 2, 3, 9]", "Paso 1: En ese dado no puede salir 9. Sus caras son 1, 2, 3, 4, 5 y 6."),
        ('roll = "1 2"', 'Paso 1: roll no puede ser "1 2". Debe ser una lista de números enteros'),
        ("roll: [1, 2]", "no es TOML válido (línea 4, columna 5). Escriba ahí = en lugar de los dos puntos."),
    ],
)
def test_a_mistake_in_her_own_example_is_told_in_spanish(visit, step, told):
    teacher = visit("es-ES").opens()
    teacher.drops("mío.toml", f'game = "race"\nplayers = ["Ana", "Beto"]\n[[step]]\n{step}\n'.encode())
    expect(teacher.page.locator(".form")).to_contain_text(told)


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
        assert ENGLISH.findall(teacher.page.locator("body").inner_text()) == [], state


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
