"""A dice file's text to dice. docs/inputs.md describes the forms."""

import unicodedata
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from boggle.board.faces import is_face, join_qu, read_face, split_letters, what_a_face_is
from boggle.board.tiles import BLANK, letter_count
from boggle.errors import DiceError, quote
from boggle.text.display import plural
from boggle.text.language import Language
from boggle.text.tables import split_fields

MAX_DICE_TEXT = 1_000_000

Die = tuple[str, ...]


class DiceText(NamedTuple):
    dice: list[Die]
    title: str  # what stood above the dice, if anything


class _Line(NamedTuple):
    number: int
    text: str
    by_face: bool
    dice: list[list[str]]


def read_dice(text: str, plain_q: bool, language: Language) -> DiceText:
    """The dice in the text, and any title above them. Raises DiceError."""
    numbered = enumerate(unicodedata.normalize("NFC", text).splitlines(), 1)
    lines = [_Line(number, line, *_dice_in(fields)) for number, line in numbered if (fields := split_fields(line))]
    if not lines:
        raise DiceError("there are no dice in it")
    sides = Counter(len(die) for line in reversed(lines) for die in line.dice).most_common(1)[0][0]
    titles = _count_title_lines(lines, sides)
    dice = [_read_die(die, sides, line.number, plain_q, language) for line in lines[titles:] for die in line.dice]
    return DiceText(dice, " ".join(line.text.strip() for line in lines[:titles]))


def _dice_in(fields: list[str]) -> tuple[bool, list[list[str]]]:
    """Whether the line is one die, face by face, as a line of mostly short fields is; and its dice."""
    by_face = len(fields) > 1 and 2 * sum(letter_count(field) <= 3 for field in fields) > len(fields)
    return by_face, [fields] if by_face else [_faces_in(field) for field in fields]


def _faces_in(group: str) -> list[str]:
    """The faces of one die that is written with no spaces."""
    if BLANK in group:  # it is refused whole, since it may stand for a letter that a program could not save
        return [group]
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


def _count_title_lines(lines: list[_Line], sides: int) -> int:
    """How many lines stand above the dice. A mistyped line of dice is in the style of the last, and is no title."""

    def is_title(line: _Line) -> bool:
        if line.by_face != lines[-1].by_face:
            return True
        good = sum(_is_die(die, sides) for die in line.dice)
        several_words = len(line.dice) > 1 or (line.by_face and max(map(letter_count, line.dice[0])) > 3)
        return several_words and (not good or (2 * good <= len(line.dice) and is_prose(line)))

    def is_prose(line: _Line) -> bool:
        text = line.text.strip()
        return (text[:1].isupper() and text[1:2].islower()) or text.endswith(":") or "=" in text

    first_gap = next((n for n, (a, b) in enumerate(pairwise(lines[:5]), 1) if b.number > a.number + 1), 0)
    heading = lines[:first_gap]
    if any(is_prose(line) and not all(_is_die(die, sides) for die in line.dice) for line in heading):
        return first_gap
    count = 0
    while count < len(lines) - 1 and is_title(lines[count]):
        count += 1
    return count


def _read_die(faces: list[str], sides: int, number: int, plain_q: bool, language: Language) -> Die:
    """The die on line `number`, which must have so many sides."""
    for face in faces:
        if not is_face(face):
            raise DiceError(f"line {number} has {quote(face)}; {what_a_face_is(face)}")
    if not _is_die(faces, sides):
        raise DiceError(
            f"line {number}: the die {quote(''.join(faces))} has {plural(len(faces), 'face')}, but most have {sides}; "
            "write a face of several letters as a capital and small letters, as in HIMNQuU"
        )
    return tuple(read_face(face, plain_q, language) for face in (faces if len(faces) == sides else join_qu(faces)))
