import json
import zipfile
from pathlib import Path

import openpyxl
import pytest

import kit
from kit import BadInput
from kit.inputs.pupils import Pupil
from tests import pdfs
from tests.samples import DATA

EXPECTED = json.loads((DATA / "class-lists" / "expected.json").read_text(encoding="utf-8"))
# expected.json stops at the two names with carriage returns. Two ordinary pupils follow, and must not be lost.
EXPECTED["carriage-returns.xlsx"] = ["Ava Moreno", "Ben Okafor", "Cai Wong", "Dee Shah"]
TWO = ["Ava Moreno", "José Núñez"]


def read(text, encoding="utf-8", name_column=None):
    Path("list.csv").write_bytes(text.encode(encoding))
    return kit.pupils(Path("list.csv"), name_column=name_column)


def names(*arguments, **options):
    return [pupil.name for pupil in read(*arguments, **options).pupils]


@pytest.mark.parametrize("name", [name for name, expected in EXPECTED.items() if isinstance(expected, list)])
def test_the_samples(name):
    found = kit.pupils(DATA / "class-lists" / name)
    assert [pupil.name for pupil in found.pupils] == EXPECTED[name]
    assert found.notes[0].startswith(f"Read {len(EXPECTED[name])} name")


@pytest.mark.parametrize("name", [name for name, expected in EXPECTED.items() if isinstance(expected, str)])
def test_the_samples_that_are_refused(name):
    with pytest.raises(BadInput) as error:
        kit.pupils(DATA / "class-lists" / name)
    assert EXPECTED[name].removeprefix("refused: ") in str(error.value).replace(name, "")


def test_with_no_clear_column_the_error_lists_them_and_gives_nothing_away():
    path = DATA / "class-lists" / "no-name-column.csv"
    with pytest.raises(BadInput, match=r"1 \(numbers\), 2 \(words\), 3 \(words\), 4 \(dates\).*--name-column") as error:
        kit.pupils(path)
    assert "2019" not in str(error.value).replace(str(path), "")
    assert [pupil.name for pupil in kit.pupils(path, name_column="3,B").pupils] == TWO


@pytest.mark.parametrize(
    "text",
    [
        "1. Ava Moreno\n2) José Núñez",
        "1.\tAva Moreno\r2.\tJosé Núñez",
        "• Ava Moreno\n- José\xa0Núñez\n\n",
        "\x1b[32mAva Moreno\x1b[0m\nJosé Núñez",
        "Name,\nAva Moreno,nut allergy\nJosé Núñez,",
        ";Name;;\n;Ava Moreno;;\n;José Núñez;;",
        "Name,Email,Your child's name\nJo Diaz,j@example.org,Ava Moreno\nAl Li,,José Núñez",
        "Name,Preferred name (if different)\nAvalina Moreno,Ava\nJosé Núñez,N/A",
        "1er Apellido;2º Apellido;Nombre\nMoreno;;Ava\nNúñez;;José",
        "Name\n1. Ava Moreno\n2. José Núñez\nTeacher: Mrs Smith\nPrinted on 3 May",
        "Mrs Smith's class\n\n1. Ava Moreno\n2. José Núñez",
        "Teacher,Name,Class\n,Mrs Smith,3B\n\nPupil,DOB\nAva Moreno,1/2/2017\nJosé Núñez,1/2/2017",
        "Name:,Mrs Smith,Class:,3B\n\nPupil,Mark\nAva Moreno,3\nJosé Núñez,4",
        "1,Ava Moreno\n2,José Núñez",
        ",Ava Moreno,,\n,José Núñez,,",
        "Ava Moreno <ava@example.org>\nJose\u0301 Nu\u0301n\u0303ez",
        "Students\n\nName\nMoreno, Ava\nNúñez, José",
        "sep=|\nName|Notes\nAva Moreno|a, b\nJosé Núñez|",
        '"Name";"Notes"\n"Moreno, Ava";"two\nlines"\n"José Núñez";',
        "Nombre;Apellidos;Nombre del tutor\nAva;Moreno;Eva\nJosé;Núñez;Pepe",
        "APELLIDOS Y NOMBRE\nMoreno, Ava\nNúñez, José",
        "Parent Name,Teacher,Student's Name\nEva,Mr X,Ava Moreno\nPepe,Mr X,José Núñez",
        "Pupil,First name,Last name\nAva Moreno,Eva,Ruiz\nJosé Núñez,Pepe,Ruiz",
        "Student,Name\n1001,Ava Moreno\n1002,José Núñez",
        "first_name, last_name\nAva, Moreno\nJosé, Núñez\nTest, Student\nTotal: 2,",
        "Frist Name\tSurename\nAva\tMoreno\nJosé\tNúñez",
        "Full name,Preferred name\nAvalina Moreno,Ava\nJosé Núñez,",
        "First,Last,Known as\nAvalina,Moreno,Ava Moreno\nJosé,Núñez,",
        "Name,Role\nMr X,Teacher\nAva Moreno,Student\nName,Role\nJosé Núñez,Student",
    ],
)
def test_lists_as_people_make_them(text):
    assert names(text) == TWO


MAC = pytest.param("mac_roman", marks=pytest.mark.xfail(strict=True, reason="chardet takes it for Windows-1250"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", MAC])
def test_encodings(encoding):
    assert names("Name\r\nAva Moreno\r\nJosé Núñez\r\n", encoding) == TWO


def test_a_list_as_an_old_mac_saves_it():
    assert names("Name\rAva Moreno\rJosé Núñez\r", "mac_roman") == TWO


def test_a_dos_end_of_file_is_no_part_of_a_name():
    assert names("Ava\r\nBen\x1a") == ["Ava", "Ben"]


def test_an_accent_far_down_a_large_file():
    assert names("Name,Notes\n" + f"Ava,{'shy ' * 500}\n" * 150 + "José Núñez,")[-1] == "José Núñez"


def test_a_guessed_encoding_is_called_a_guess():
    russian = ["Даша Орлова", "Иван Петров", "Мария Смирнова", "Алексей Кузнецов"]
    found = read("\n".join(russian), "cp1251")
    assert [pupil.name for pupil in found.pupils] == russian
    assert "guess" in found.notes[1]


def test_a_plain_list_stays_as_typed():
    typed = ["Moreno, Ava", 'Robert "Bobby" Li', "A. J. Smith", "Ben 2", "Date", "Nina", "Nick", "Given", "Nino", "Zed"]
    assert names("\n".join(typed)) == typed


def test_levels_and_large_print():
    pupils = read("Name,Grade level,NIVEL,Large-Print\nA,5,1,x\nB,5,,No\nC,5,3.0,Sí\nD,5,Level 2,").pupils
    assert [pupil[1:3] for pupil in pupils] == [(1, True), (None, False), (3, True), (2, False)]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Title\n\nName,Level\nAva,2\nBen,secret", "row 5: The level is not"),
        ("Name,Large print\nAva,secret", "row 2: Large print"),
        ('Name,Notes\n"Ava,secret\nBen,secret\n', "row 2: a quote"),
        ("Name,Notes\nMoreno,Ava,secret", "row 2: It has more cells"),
        ("Kid,Email\nAva,secret@example.org", '1 "Kid", 2 "Email"'),
        ("Parent name,Notes\nEva,secret", "clearly the pupils' names"),
        ("Name,Name\nAva,secret", "clearly the pupils' names"),
        ("secret@example.org\nsecret2@example.org", "clearly the pupils' names"),
        ("Ava Moreno,Class B,secret\nBen Li,Class B,", "1 \\(words"),
        ("Ava Moreno, secret note\nBen Li, SECRET", "clearly the pupils' names"),
        ("Name,Name of child attending\nJo secret,Ava", "clearly the pupils' names"),
        ("Parent,,Child\nFirst name,Last name,Name\nJo,secret,Ava", "clearly the pupils' names"),
        ('Name,Notes\n"Ava,secret\nBen,"shy"\nCy,x', "row 2: a quote"),
        ('Name,Level\n"Ava\nsecret",1', "row 2: The name runs over"),
        ("\n \n", "no names"),
        ("Name,Level", "no pupils under them"),
        ("Name,Level\nAva\0,2\nBen,1\n", "not a list that kitgen can read"),
        ("A" * 201, "limit of 200"),
        ("Ava\n" * 5001, "limit of 5,000"),
    ],
    ids=lambda value: value[:25],
)
def test_bad_lists_are_refused_without_quoting_them(text, complaint):
    with pytest.raises(BadInput, match=complaint) as error:
        read(text)
    assert "secret" not in str(error.value)


def test_the_note_says_which_other_columns_are_read_and_which_are_not():
    notes = read("Name,Levels,Needs large print,Reading level\nAva,1,yes,9").notes
    assert notes[0].endswith('"Name", with levels from "Levels", with large print from "Needs large print".')
    assert notes[1].startswith('Not read: "Reading level".')


def test_a_column_can_be_named():
    assert names("Ava Moreno,absent\nJosé Núñez,14", name_column="1") == TWO
    assert names("Kid,Email\nAva Moreno,a@example.org\nJosé Núñez,", name_column="kid") == TWO


def test_the_sheet_with_the_names_is_found():
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    for row in (["Name", "Level"], ["Ava Moreno", 1], ["José Núñez", None, "a note"]):
        (book["2B"] if "2B" in book else book.create_sheet("2B")).append(row)
    book.save("list.xlsx")
    assert kit.pupils(Path("list.xlsx")).pupils == [Pupil("Ava Moreno", 1), Pupil("José Núñez")]


def test_a_workbook_that_unpacks_to_too_much():
    with zipfile.ZipFile("list.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(101 * 2**20))
    with pytest.raises(BadInput, match="limit of 100 MB"):
        kit.pupils(Path("list.xlsx"))


def test_nothing_else_from_the_list_gets_out(kitgen):
    ran = kitgen("practice race --json --class", DATA / "class-lists" / "google-classroom.csv")
    assert "example.org" not in ran.out + ran.err + "".join(pdfs.text(file["path"]) for file in ran.json["files"])
