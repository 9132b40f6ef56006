"""Excel's workbooks, wherever a table is taken."""

import json
import subprocess
import sys
import zipfile
from datetime import date
from io import BytesIO

import pytest

from boggle import BoggleError, DiceSet, Lexicon
from boggle.text import workbooks
from boggle.text.files import read_table
from tests.support import assert_refused, boggle
from tests.text.workbooks import workbook

PETS = [["Word"], ["cat"], ["dog"]]


def zipped(parts):
    contents = BytesIO()
    with zipfile.ZipFile(contents, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return contents.getvalue()


def edited(contents, old, new):
    with zipfile.ZipFile(BytesIO(contents)) as archive:
        return zipped({name: archive.read(name).replace(old, new) for name in archive.namelist()})


def test_cells_are_read_as_they_are_shown(write):
    rows = [["Week 3"], [], [1, 2.0, True], [date(2026, 1, 5), 'a, "b"', "c\nd"]]
    text, notes = read_table(write(workbook(rows, merged="A1:C1"), "a.xlsx"), 1000, BoggleError)
    assert (text, notes) == ('Week 3,,\n,,\n1,2,TRUE\n2026-01-05,"a, ""b""","c\nd"\n', [])


def test_a_formula_gives_its_saved_value_or_a_note(write):
    contents = workbook([["cat"], ['=LOWER("DOG")'], [False]])
    lexicon = Lexicon.load(write(contents, "a.xlsx"))
    assert (list(lexicon), "cell A2" in lexicon.notes[0]) == (["cat", "false"], True)
    saved = edited(edited(contents, b"<v />", b"<v>dog</v>"), b'r="A2"', b'r="A2" t="str"')
    assert list(Lexicon.load(write(saved, "a.xlsx"))) == ["cat", "dog", "false"]


def test_a_wrong_dimension_hides_no_row(write):
    assert list(Lexicon.load(write(edited(workbook(PETS), b"A1:A3", b"A1:A1"), "a.xlsx"))) == ["cat", "dog"]


def test_hidden_and_empty_worksheets_and_instructions_are_passed_over(write):
    contents = workbook([], Old=[["rat"]], Instructions=[["Type below"]], Pets=PETS, hidden="Old")
    lexicon = Lexicon.load(write(contents, "a.xlsx"))
    assert list(lexicon) == ["cat", "dog"]
    assert lexicon.notes[0] == "read the worksheet 'Pets', and not 'Old', 'Instructions'"


def test_one_of_several_worksheets_must_be_named(write):
    path = write(workbook([], Pets=PETS, Pests=[["rat"]]), "a.xlsx")
    assert_refused(boggle("words", path), "'Pets', 'Pests'", "a.xlsx#Pets")
    assert boggle("words", f"{path}#pests", "--list").stdout == "rat\n"
    assert_refused(boggle("words", f"{path}#Birds"), "no worksheet called 'Birds'")
    assert_refused(boggle("stats", "--words", f"{path}#Pets", "--csv", path), "name the same file")


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (workbook(PETS)[:900], "damaged"),
        (b"\x00\xff" * 50, "damaged"),
        (edited(workbook(PETS), b"</row>", b"</rows>"), "damaged"),
        (edited(workbook(PETS), b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'), "damaged"),
        (edited(workbook(PETS), b'<row r="3"', b'<row r="999999999999"'), "too large"),
        (workbook([]), "empty"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + "Workbook".encode("utf-16-le"), r"old \.xls"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + "EncryptedPackage".encode("utf-16-le"), "password"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}), r"\.ods"),
        (zipped({"word/document.xml": ""}), "Word document"),
        (zipped({"cat.txt": "cat"}), "zip archive"),
        (zipped({"xl/workbook.xml": bytes(workbooks.MAX_UNPACKED_BYTES + 1)}), "unpacks to more than 40 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_gets_its_cause(write, contents, cause):
    with pytest.raises(BoggleError, match=rf"a\.xlsx.*{cause}"):
        Lexicon.load(write(contents, "a.xlsx"))


def test_every_command_takes_one(write):
    def saved(name, rows):
        return write(workbook(rows), f"{name}.xlsx")

    board = saved("board", [[], [None, "C", "A"], [None, "T", "S"]])
    flags = "--words", saved("list", PETS), "--add-words", saved("house", [["tsac"]])
    assert sorted(boggle("solve", "--file", board, *flags, "--list").stdout.split()) == ["cat", "tsac"]
    assert_refused(boggle("solve", board), "use --file")
    assert boggle("score", saved("boards", [["ca/ts"], ["do/gs"]]), *flags).stdout == "ca/ts\t2\t2\ndo/gs\t1\t1\n"
    assert DiceSet.load(saved("dice", [list("ABC"), list("DEF")])).dice[1] == tuple("def")
    game = json.loads(
        boggle("referee", "ca/ts", saved("game", [["Ann", "Bo"], ["cat", "act"], ["cast"]]), "--json").stdout
    )
    assert [(player["name"], player["score"]) for player in game["players"]] == [("Ann", 2), ("Bo", 1)]
    book = json.loads(boggle("book", saved("themes", [["title", "words"], ["Pets", "cat, dog"]]), "--json").stdout)
    assert book["puzzles"][0]["theme"] == ["cat", "dog"]


def test_text_files_load_no_library(write):
    code = f"import sys, boggle; boggle.Lexicon.load({str(write('cat'))!r}); sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
