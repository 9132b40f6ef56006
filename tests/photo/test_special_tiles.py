"""Bonuses and special faces in a screenshot, with the shipped models."""

import csv
import json
from pathlib import Path

import pytest

from boggle import Board
from tests.photo.pictures import BOARD, SPACING, Image, ImageDraw, ImageFont, drawn, rows_of, saved, with_badges
from tests.support import boggle, shared

scan = pytest.importorskip("boggle.photo.models").scan
decode = pytest.importorskip("boggle.photo.pictures").decode

WITH_ACCENTS = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf")
CELLS = 0, 6, 9, 15
BONUSES = dict(zip(CELLS, ["2l", "3l", "2w", "3w"], strict=True))


def badges(texts="DL TL DW TW", **design):
    return with_badges(drawn(), dict(zip(CELLS, texts.split(), strict=True)), **design)


def bonuses_in(read):
    return {cell: face.partition(":")[2] for cell, face in enumerate(read.board.faces) if ":" in face}


@pytest.fixture
def font():
    if not WITH_ACCENTS.exists():
        pytest.skip("Debian's fonts-dejavu-core is not installed")
    return ImageFont.truetype(WITH_ACCENTS, SPACING // 2)


@pytest.mark.parametrize("corner", [(-1, -1), (1, -1), (-1, 1), (1, 1)])
@pytest.mark.parametrize("texts", ["DL TL DW TW", "2L 3L 2W 3W", "2L 3L 2M 3M"])
def test_a_bonus_in_each_spelling_at_each_corner(texts, corner):
    assert bonuses_in(scan(badges(texts, corner=corner))) == BONUSES


@pytest.mark.parametrize("colours", [("gold", "white"), ("yellow", "black"), ("navy", "orange"), ("ivory", "green")])
def test_a_bonus_in_any_colour(colours):
    assert bonuses_in(scan(badges(colours=colours))) == BONUSES


@pytest.mark.parametrize("degrees", [12, 90, 180, 270])
def test_bonuses_and_long_faces_are_read_however_the_picture_lies(degrees):
    picture = with_badges(drawn(BOARD.replace("G", "RE-")), {5: "TW"})
    read = scan(picture.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="gray"))
    assert read.board.rows[1] == ["l", "a:3w", "t", "re-"]


def test_values_ticks_and_a_path_are_no_bonus():
    picture = with_badges(drawn(), {cell: str([2, 3, 1, 10][cell % 4]) for cell in range(16)})
    with_badges(picture, {5: "", 6: ""}, corner=(1, 1), colours=("green", "white"))
    pen = ImageDraw.Draw(picture, "RGBA")
    for x in (2.34 * SPACING, 3.34 * SPACING):
        pen.line([(x - 7, 2.34 * SPACING), (x - 2, 2.42 * SPACING), (x + 7, 2.24 * SPACING)], "white", 3)
    pen.line([(x * SPACING, y * SPACING) for x, y in [(1, 1), (1, 2), (2, 3), (3, 3)]], (255, 0, 0, 90), 9)
    read = scan(picture)
    assert (read.board.rows, read.doubtful) == (rows_of(BOARD), [])


@pytest.mark.parametrize("text", ["2x", "x3", "4W", "+5"])
def test_a_badge_that_is_not_understood_is_doubtful(text):
    read = scan(with_badges(drawn(), {5: text}))
    assert (read.board.rows, read.doubtful_letters, read.doubtful_bonuses) == (rows_of(BOARD), [], [5])


def test_long_faces_choices_prefixes_and_suffixes():
    read = scan(drawn("CH E R OVER-/L U|L T G/S I -ING E/TION E ? Ll"))
    assert read.board.rows == rows_of("ch e r over-/l u|l t g/s i -ing e/tion e ? ll")


@pytest.mark.parametrize("board", ["Ñ A N Á/É S Í T/O Ó R Ú/U Ü L E", "Ä A Ö O/Ü ß T E/È Ê Ç C/À Î I Œ"])
def test_accents(board, font):
    assert scan(drawn(board, font=font)).board.rows == rows_of(board)


def test_a_dotted_capital_i_is_turkish(font, write):
    photo = write(saved(drawn("İ Ş I K/Ç A Ğ R/E L M N/S T U Y", font=font)), "table.png")
    solved = boggle("solve", "--photo", photo, "--language", "tr", "--words", write("ışık\niş\n"), "--json")
    assert json.loads(solved.stdout)["board"][0] == ["i", "ş", "ı", "k"]


def test_an_accent_on_dice_that_lie_any_way(font):
    picture = drawn(BOARD.replace("G", "Ñ").replace("Z", "Ä"), font=font)
    for cell in range(16):
        x, y = (round((place + 0.5) * SPACING) for place in (cell % 4, cell // 4))
        picture.paste(picture.crop((x, y, x + SPACING, y + SPACING)).rotate(90 * cell), (x, y))
    faces = scan(picture).board.faces
    assert (faces[7], faces[15]) == ("ñ", "ä")


def test_real_screenshots():
    with shared("photos/tiles/labels.tsv").open() as file:
        for row in csv.DictReader(file, delimiter="\t"):
            read = scan(decode(shared(f"photos/tiles/{row['file']}").read_bytes()))
            assert (read.board, read.notes) == (Board.parse(row["board"]), ()), row["file"]


def test_the_commands_keep_the_bonuses(write):
    photo = write(saved(with_badges(drawn(BOARD.replace("G", "U|L")), {1: "TL"})), "table.png")
    scanned = boggle("scan", photo, "--json")
    assert json.loads(scanned.stdout)["board"][:2] == [["p", "e:3l", "r", "s"], ["l", "a", "t", "u|l"]]
    assert "--rules tiles" in scanned.stderr
    typed = boggle("solve", "p e:3l r s/l a t u|l/s i n e/t e qu z", "--rules", "tiles", "--json")
    assert json.loads(boggle("solve", "--photo", photo, "--rules", "tiles", "--json").stdout) == json.loads(
        typed.stdout
    )


@pytest.mark.parametrize("buttons", ["$ % ? #", "New Hint Undo Quit"])
def test_buttons_in_line_with_the_tiles_are_no_row(buttons):
    assert scan(drawn(f"{BOARD}/{buttons}")).board.rows == rows_of(BOARD)


def test_a_board_is_not_made_square_with_a_row_of_gaps():
    board = "/".join(f"{row} ." for row in BOARD.split("/")) + "/& % $ @ #"
    assert scan(drawn(board)).board.rows == rows_of(BOARD)


@pytest.mark.parametrize("board", ["CH U|L -ING RE-/L A T G/S I N E/T E R Z", "CH E -LY/OVER- A T/S I -ING"])
def test_a_board_with_few_plain_letters_is_read_whole(board):
    assert scan(drawn(board)).board.rows == rows_of(board)


def test_a_special_face_may_be_alone_on_an_edge():
    board = "P E R S ./L A T G ./S I N E -LY/T E R Z ./C A T S ."
    assert scan(drawn(board)).board.rows == rows_of(board)


@pytest.mark.parametrize(
    "board",
    [
        f"{BOARD}/CH -LY U|L RE-",
        "P E R S/L A T G/CH -LY U|L RE-",
        "CH -LY U|L RE- ST/P E R S A/L A T G O/S I N E U",
        "P E R S A CH/L A T G O U|L/S I N E U -LY/T E R Z B RE-",
    ],
)
@pytest.mark.parametrize("degrees", [0, 90])
def test_an_edge_of_special_faces_is_kept_on_a_board_that_is_not_square(board, degrees):
    read = scan(drawn(board).rotate(degrees, expand=True))
    assert (read.board.rows, read.notes) == (rows_of(board), ())


@pytest.mark.parametrize(
    "board", [f"{BOARD}/Ñ Ä Ö Ü", "P E R S/L A T G/É È Ç À", "P E R Í/L A T Á/S I N Ó/T E R Ú/C A T É"]
)
def test_an_edge_of_accented_letters_is_kept_on_a_board_that_is_not_square(board, font):
    read = scan(drawn(board, font=font))
    assert (read.board.rows, read.notes) == (rows_of(board), ())


@pytest.mark.parametrize(
    "edge", ["? ? ? ?", ". ? ? .", ". -LY . .", ". A . .", "OK GO UP NO", "A . . .", ". . . E", ". . . -LY", "C . . ."]
)
def test_an_edge_that_could_be_tiles_or_buttons_is_not_left_out_in_silence(edge):
    read = scan(drawn(f"{BOARD}/{edge}"))
    assert read.board.rows == rows_of(BOARD)
    assert "taken for buttons" in read.notes[0]


@pytest.mark.parametrize("face", ["?", "CH", "TION", "Ñ"])
@pytest.mark.parametrize("edge", ["{} . . .", ". {} . .", ". . . {}"])
def test_a_lone_tile_of_any_kind_is_not_left_out_in_silence(face, edge, font):
    read = scan(drawn(f"{BOARD}/{edge.format(face)}", font=font))
    assert read.board.rows == rows_of(BOARD)
    assert "taken for buttons" in read.notes[0]


@pytest.mark.parametrize("icon", ["&", "#", "7"])
def test_a_lone_button_that_is_no_face_raises_no_doubt(icon):
    read = scan(drawn(f"{BOARD}/{icon} . . ."))
    assert (read.board.rows, read.notes) == (rows_of(BOARD), ())
