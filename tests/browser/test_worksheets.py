"""She chooses skills for a worksheet."""

from playwright.sync_api import expect

import kit
from tests.browser.teacher import Teacher


def native(*skills, **options):
    return next(iter(kit.render("worksheet", skills, paper="a4", seed=4, **options).files.values()))


def test_a_mix_of_skills_is_the_commands_and_outlives_a_reload(page, each_form):
    teacher = Teacher(page, each_form).opens()
    teacher.control("Worksheet").check()
    teacher.control("Skill").select_option("2/add-to-20")
    expect(teacher.field("year").get_by_role("radio")).to_have_count(2)
    teacher.control("Mix in another skill").select_option("3/make-100")
    teacher.control("Stretch").check()
    wanted = native("add-to-20", "make-100", year=2, level=3)
    assert teacher.waits().downloads("Download: Worksheet") == wanted
    assert (teacher.address["skill"], teacher.address["year"]) == ("add-to-20,make-100", "2")

    page.reload()
    expect(teacher.control("Year 2 (age 6–7)").and_(page.get_by_role("radio"))).to_be_checked()
    assert teacher.waits().downloads("Download: Worksheet") == wanted
    teacher.presses("Leave out: Make 100")
    teacher.field("year").get_by_role("radio").first.check()
    expect(teacher.control("Skill")).to_have_value("1/add-to-20")
    assert teacher.waits().downloads("Download: Worksheet") == native("add-to-20", year=1, level=3)


def test_a_skill_has_its_own_kinds_and_leaves_the_games_pages_alone(teacher):
    teacher.opens(make="worksheet", skill="times-7").unfolds("What is on the pages")
    expect(teacher.control("Brackets")).to_be_hidden()
    teacher.control("Work out").check()
    assert teacher.waits().downloads("Download: Worksheet") == native("times-7", kind="work-out")
    teacher.control("Practice").check()
    assert teacher.waits().address.keys().isdisjoint({"skill", "year", "kind"})
    teacher.control("Worksheet").check()
    teacher.presses("Español")
    expect(teacher.chosen("Destreza")).to_have_text(kit.list_skills("times-7", lang="es")[0]["title"])
    assert teacher.waits().downloads("Descargar: Ficha") == native("times-7", kind="work-out", lang="es")
