"""A dice file's text to dice. docs/inputs.md describes the forms."""

import unicodedata
from collections import Counter
from typing import NamedTuple

from boggle.board.faces import is_face, join_qu, read_face, split_letters
from boggle.errors import DiceError, quote
from boggle.text import plural, split_fields

MAX_DICE_TEXT = 1_000_000

Die = tuple[str, ...]


class DiceText(NamedTuple):
    dice: list[Die]
    title: str  # what stood above the dice, if anything


class _Line(NamedTuple):
    number: int
    text: str
    dice: list[list[str]]


def read_dice(text: str, plain_q: bool) -> DiceText:
    numbered = enumerate(unicodedata.normalize("NFC", text).splitlines(), 1)
    lines = [_Line(number, line, _dice_in(fields)) for number, line in numbered if (fields := split_fields(line))]
    if not lines:
        raise DiceError("there are no dice in it")
    sides = Counter(len(die) for line in reversed(lines) for die in line.dice).most_common(1)[0][0]
    titles = []
    while len(lines) > 1 and _is_title(lines[0], lines[1], sides):
        titles.append(lines.pop(0).text.strip())
    dice = [_read_die(die, sides, line.number, plain_q) for line in lines for die in line.dice]
    return DiceText(dice, " ".join(titles))


def _dice_in(fields: list[str]) -> list[list[str]]:
    """A line of short fields is one die, face by face. Otherwise each field is a die."""
    if len(fields) > 1 and all(len(field) <= 3 for field in fields):
        return [fields]
    return [_faces_in(field) for field in fields]


def _faces_in(group: str) -> list[str]:
    letters = split_letters(group)
    if sum(map(str.isupper, group)) < 2:
        return letters
    faces: list[str] = []
    for letter in letters:
        if letter.islower() and faces and faces[-1][0].isupper():
            faces[-1] += letter
        else:
            faces.append(letter)
    return faces


def _is_die(faces: list[str], sides: int) -> bool:
    return sides in (len(faces), len(join_qu(faces))) and all(map(is_face, faces))


def _is_title(line: _Line, below: _Line, sides: int) -> bool:
    """A mistyped line of dice is no title: it has one group, or mostly good ones."""
    good = sum(_is_die(die, sides) for die in line.dice)
    set_apart = below.number > line.number + 1 or line.text.rstrip().endswith(":") or "=" in line.text
    if len(line.dice) == 1:
        return not good and set_apart and line.text.upper() != line.text
    return 2 * good < len(line.dice) or (2 * good == len(line.dice) and len(below.dice) != len(line.dice))


def _read_die(faces: list[str], sides: int, number: int, plain_q: bool) -> Die:
    for face in faces:
        if not is_face(face):
            raise DiceError(
                f"line {number} has {quote(face)}; a face is one or more letters, or . or # if it is blocked"
            )
    if not _is_die(faces, sides):
        raise DiceError(
            f"line {number}: the die {quote(''.join(faces))} has {plural(len(faces), 'face')}, but most have {sides}; "
            "write a face of several letters as a capital and small letters, as in HIMNQuU"
        )
    return tuple(read_face(face, plain_q) for face in (faces if len(faces) == sides else join_qu(faces)))
