"""Who is a pupil, what their name is, and what the teacher is told when that is uncertain."""

import re

import pytest

import kit
from kit import BadInput, Source
from kit.inputs.class_lists import read_roster
from tests.samples import DATA

TWO = ["Mira Voss", "Tobin Achebe"]
SCHOOL = "Name,Homeroom,Home language,Notes\nMira Voss,4B,Polish,secret\nLena Quill,5A,,\nTobin Achebe,4 b,,\n"


def read(text, encoding="utf-8", **options):
    return kit.pupils(Source("list.csv", text.encode(encoding)), **options)


def names(text, **options):
    return [pupil.name for pupil in read(text, **options).pupils]


def short(value):
    return str(value)[:30]


@pytest.mark.parametrize(
    "text",
    [
        "Nom;Prénom;Classe\nVoss;Mira;CM1\nAchebe;Tobin;CM1",
        "Nom de l'élève,Nom du responsable\nMira Voss,Hal Voss\nTobin Achebe,Ida Kemp",
        "Nom de famille;Nom d'usage;Prénom\nKemp;Voss;Mira\nAchebe;;Tobin",
        "Familienname;Vorname;Rufname\nVoss;Miranda;Mira\nAchebe;Tobin;",
        "Schüler/in;Klasse\nVoss, Mira;4b\nAchebe, Tobin;4b",
        "Name des Kindes;Name der Mutter\nMira Voss;Pia\nTobin Achebe;Ida",
        "Nome;Sobrenome\nMira;Voss\nTobin;Achebe",
        "Aluno(a)\nMira Voss\nTobin Achebe",
        "Cognome alunno;Nome alunno;Nome genitore\nVoss;Mira;Pia\nAchebe;Tobin;Ida",
        "Naam;Voornaam;Klas\nVoss;Mira;4\nAchebe;Tobin;4",
        "Naam leerling\nMira Voss\nTobin Achebe",
        "Name,First name\nVoss,Mira\nAchebe,Tobin",
        "Name,,Class\nMira,Voss,4B\nTobin,Achebe,4B",
        "Name,,Level\nFirst,Last,\nMira,Voss,1\nTobin,Achebe,2",
        "Forename,Surname,Legal Surname\nMira,Voss,Kemp\nTobin,,Achebe",
        "First name,Last name,Last name\nMira,Voss,Kemp\nTobin,Achebe,Olm",
        "| Name | Class |\n|---|---|\n| **Mira Voss** | 4B |\n| Tobin Achebe | 4B |",
        "ID    Name           Class\n      Mira Voss      4B\n17    Tobin Achebe   4B",
        '"First name,Last name"\n"Mira,Voss"\n"Tobin,Achebe"',
        'ID,Name\n="01",="Voss, Mira"\n"=""02""","=""Achebe, Tobin"""',
        "Mira Voss; Tobin Achebe",
        '"Mira Voss" <m@example.org>, Tobin Achebe <t@example.org>',
        'sep="\nMira Voss\nTobin Achebe',
        '"sep="\nName;Class\nMira Voss;4B\nTobin Achebe;4B',
        "Year 4 class list\nGirls\nMira Voss\nBoys\nTobin Achebe\nMrs Kemp (teacher)\n2 pupils",
        "Mira Voss\nTobin Achebe\n\nPlease return to the office",
        "Name,Role\nMira Voss,Student\nHal Olm,Librarian\nIda Kemp,Student teacher\nTobin Achebe,Line leader",
        "Oak Primary School\nMira Voss\nTobin Achebe",
        "Name,Status\nMira Voss,Student\nHal Olm,Teacher\nTobin Achebe,Parent informed",
        "Name,Active\nMira Voss,yes\nOrin Pell,no\nTobin Achebe,",
        "Name,Leaving date\nMira Voss,\nOrin Pell,03/02/2020\nTobin Achebe,2999-07-20",
        "Name,Exit date\nMira Voss,6/1/2020\nTobin Achebe,6/1/2020",
        "Name,Student ID\nMira Voss,7\nTobin Achebe,8\nMira Voss,7",
        "Name\n#N/A\nMira Voss\n#¡REF!\nErr:502\nTobin Achebe",
        "Name,Level\nMira Voss,1\n\nLevel,Name\n2,Tobin Achebe",
        "Name,Age\nMira Voss,9\n\nName,Age,Level\nTobin Achebe,9,2",
    ],
    ids=short,
)
def test_only_the_pupils_are_read(text):
    assert names(text) == TWO


@pytest.mark.parametrize(
    "text",
    [
        "Mira Voss\nTobin Achebe (EAL, dyslexia)",
        "Mira Voss (EAL, SEN)\nTobin Achebe (EAL, dyslexia)",
        "Name\nMira Voss [SEN] (K)\nTobin Achebe (EAL, dyslexia)",
        'Name,Level\n"Voss, Mira (EAL)",1\n"Achebe (deaf (left ear)), Tobin",2',
        "Name,Level\nMira Voss(EAL),1\nTobin Achebe (nut allergy,2",
        "First name,Last name\nMira (EAL),Voss\nTobin,Achebe (SEN)",
        "Name,Known as\nMiranda Voss (PP),Mira (shy)\nTobin Achebe,",
        "Mira Voss (left-handed)\nTobin Achebe",
        "Mira Voss - EAL\nTobin Achebe – needs glasses",
        "Mira Voss - Dyslexia\n(EAL) Tobin Achebe",
        "1. Mira Voss （EAL）\n2. Tobin Achebe\n3. Orin Pell (left)",
        "Mira Voss\nTobin Achebe\nAverage",
        "Name,Score\nMira Voss,1\nTobin Achebe,3\nClass mean,2",
    ],
    ids=short,
)
def test_a_remark_is_never_part_of_a_name(text):
    assert names(text) == TWO


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sam (B)\nSam (T.) (EAL)\nAva (M)", ["Sam (B)", "Sam (T.)", "Ava (M)"]),
        ("Sam Lee (1)\nSam Lee (2)\nAva Li (E)", ["Sam Lee (1)", "Sam Lee (2)", "Ava Li"]),
        ("Sam (Br)\nSam (PP)\nAnne - Marie Roy", ["Sam (Br)", "Sam", "Anne - Marie Roy"]),
        ("Ben Okafor (EAL, dyslexia)", ["Ben Okafor"]),
    ],
    ids=short,
)
def test_an_initial_that_tells_two_pupils_apart_stays(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Aluna\nLeft\nMr. Bean\nKind\nDate\nMaria de la Cruz\nNoam", None),
        ("Fatima bint Ali al Said\nNomi\nJo Register\nSala B", None),
        ("Moreno, Ava", None),
        ("Student  Name\nAva  Li\nBen Wu", ["Ava Li", "Ben Wu"]),
        ("Name,First,Social\nAva,yes,Good\nBen,no,Fair", ["Ava", "Ben"]),
        ("ava maria lopez\nben li\ncy de vries", None),
        ("Name,Role\nAva,Librarian\nBen,Line leader", ["Ava", "Ben"]),
        ("Name,Kind\nAva,Day\nBen,Boarder", ["Ava", "Ben"]),
        ("Name,Left\nAva,yes\nBen,no", ["Ava", "Ben"]),
        ("Name,ID\nAva,n/a\nAva,n/a\nBen,1\nCy,1", ["Ava", "Ava", "Ben", "Cy"]),
        ("Name,Niveau\nAva,2\nBen,5", ["Ava", "Ben"]),
        ("Name,First name\nAva Li,Ava\nBen Wu,Ben", ["Ava Li", "Ben Wu"]),
        ("Name,Age\nAva,9\nBen,9\n\nCy Wu,", ["Ava", "Ben", "Cy Wu"]),
        ("Ava, Ben, Cy and Dee", ["Ava", "Ben", "Cy", "Dee"]),
        ("Name,Known as\nMary Ann Smith,Mary Ann\nAnna de Vries,Ans", ["Mary Ann Smith", "Ans de Vries"]),
    ],
    ids=short,
)
def test_no_pupil_is_lost_for_looking_like_something_else(text, expected):
    assert names(text) == (expected or text.split("\n"))


@pytest.mark.parametrize(
    ("text", "first", "note"),
    [
        ("Name,Preferred name\nMary Ann Smith,Annie", "Annie Smith", "Row 2: it is uncertain"),
        ("Name,Preferred name\nJosé Núñez Gil,Pepe", "Pepe Núñez Gil", "Row 2: it is uncertain"),
        ("Name,Notes\nMoreno, Ava\nBen Li,secret", "Moreno", "Row 2: the name may be cut short"),
        ("Name,\nAva,Secret\nBen,Secret", "Ava", "--name-column 1,2"),
        ("Oak Tree\n\nAva\nBen", "Oak Tree", "Row 1: read as a pupil, but may be"),
        ("Ava\nMrs Kemp", "Ava", "Row 2: read as a pupil, but may be an adult"),
        ("Mira Voss, Tobin Achebe", "Mira Voss, Tobin Achebe", "may hold two names"),
        ("Name,Status\nAva,Active\nBen,secret", "Ava", "Row 3: read as a pupil, with a status"),
        ("First,Last\nAva,#REF!", "Ava", "error cell"),
        ("Name,Level\nAva,secret\nBen,Year 4", "Ava", 'Not read: "Level"'),
    ],
    ids=short,
)
def test_an_uncertain_reading_is_owned_up_to(text, first, note):
    found = read(text)
    assert found.pupils[0].name == first
    assert note in " ".join(found.notes)
    assert "secret" not in str(found.as_json()).lower()


@pytest.mark.parametrize(
    "text",
    [
        "Imię;Nazwisko\nMira;Voss\nTobin;Achebe",
        "Vardas;Pavardė;Klasė\nMira;Voss;4B\nTobin;Achebe;4B",
        "Title\nKid,Kin,Email,2024\nMira,Voss,m@example.org,1\nTobin,Achebe,t@example.org,2",
        "Mira,Voss,Student\nTobin,Achebe,Student",
        "Mira,Voss,Student\nTobin,Achebe,Captain",
        "Mira,Voss,No\nTobin,Achebe,Yes",
    ],
    ids=short,
)
def test_the_advice_to_number_the_columns_makes_no_heading_a_pupil(text):
    with pytest.raises(BadInput, match="--name-column") as error:
        read(text)
    assert error.value.option == "name-column" and "Voss" not in str(error.value)
    assert names(text, name_column="1,2") == TWO


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1250", "Jiří Dvořák\nZdeněk Černý"),
        ("cp1250", "Łucja Wójcik\nMichał Dąbek"),
        ("cp1250", "Gergő Szűcs"),
        ("cp1254", "Ayşe Yılmaz\nÇağla Öztürk"),
        ("cp1252", "Sigurður Þórsson"),
        ("cp1252", "Søren Møller"),
        ("cp1252", "Irène Lefèvre\nNiccolò Forlì"),
    ],
    ids=short,
)
def test_code_pages_that_pass_for_each_other(encoding, text):
    found = read(text, encoding)
    assert [pupil.name for pupil in found.pupils] == text.split("\n")
    assert encoding == "cp1252" or "guess" in found.notes[1]


def test_several_classes_are_owned_up_to_and_one_can_be_chosen():
    found = read(SCHOOL)
    assert found.groups == ["4B", "5A"]
    assert [note.option for note in found.notes if "--group" in note] == ["group"]
    assert names(SCHOOL, group="class 4b") == TWO
    stacked = DATA / "class-lists" / "two-classes-stacked.xlsx"
    assert kit.pupils(stacked, group="5A").pupils == [("Lena Quill", 3, False, None)]


@pytest.mark.parametrize(
    ("text", "options", "complaint"),
    [
        (SCHOOL, {"group": "6C"}, '"4B", "5A"'),
        ("Ava\nBen", {"group": "4B"}, "does not say which class"),
        ("Ava\nBen", {"sheet": "4B"}, "not a workbook"),
    ],
    ids=short,
)
def test_a_choice_that_is_not_there(text, options, complaint):
    with pytest.raises(BadInput, match=complaint) as error:
        read(text, **options)
    assert [error.value.option] == list(options)


def test_one_class_from_a_school_of_more_than_the_limit():
    school = "Name,Class\n" + "".join(f"Ava {n},{n % 200}X\n" for n in range(5_200))
    assert len(names(school, group="7X")) == 26


def test_further_columns_can_be_reached():
    roster, _ = read_roster(Source("record.csv", b"Name,Day 1\nAva,3\n"))
    assert roster.entries[0].row.cell(roster.columns.headed("day 1")) == "3"


def test_the_command(kitgen, tmp_path):
    (file := tmp_path / "school.csv").write_text(SCHOOL)
    report = kitgen("pupils --json --group 4B", file).json
    assert report.pop("notes")[0].endswith("Skipped 1 row: in another class (1).")
    assert report == {
        "pupils": [
            {"name": "Mira Voss", "level": None, "large_print": False, "language": "Polish"},
            {"name": "Tobin Achebe", "level": None, "large_print": False, "language": None},
        ],
        "skipped": [{"row": 3, "why": "in another class"}],
        "columns": {
            "name": ["Name"],
            "level": [],
            "large_print": [],
            "language": ["Home language"],
            "group": ["Homeroom"],
        },
        "groups": ["4B", "5A"],
    }
    shown = kitgen("pupils --group 4B", file).out
    assert re.search(r"1  Mira Voss  \(Polish\).*Skipped row 3: in another class.*Classes: 4B, 5A", shown, re.DOTALL)


def test_a_group_is_in_a_kits_name_and_settings():
    school = Source("school.csv", SCHOOL.encode())
    bundle = kit.render("kit", "digits", class_=school, group="5A", seed=1)
    [(name, settings)] = [each for each in bundle.files.items() if each[0].endswith("kitgen.toml")]
    assert "group-5a" in name.lower() and b'group = "5A"' in settings


@pytest.mark.parametrize("heading", ["Class Code", "Current Class", "Teacher", "Homeroom Teacher"])
def test_classes_are_told_apart_by_what_exports_call_them(heading):
    school = SCHOOL.replace("Homeroom", heading)
    assert read(school).groups == ["4B", "5A"]
    assert "has 2 classes or groups" in " ".join(read(school).notes)
    assert names(school, group="4B") == TWO


@pytest.mark.parametrize("column", ["House", "3", "c"])
def test_any_column_can_be_chosen_for_the_classes(column):
    school = "Name,Class,House\nMira Voss,4B,Oak\nLena Quill,4B,Elm\nTobin Achebe,5A,Oak"
    assert read(school, group_column=column).groups == ["Oak", "Elm"]
    assert names(school, group="oak", group_column=column) == TWO
    with pytest.raises(BadInput, match=r'no column "Hut"\. Its columns are 1 "Name", 2 "Class", 3 "House"'):
        read(school, group_column="Hut")
