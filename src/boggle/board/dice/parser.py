"""A dice file's text to dice. docs/inputs.md describes the forms."""

import unicodedata
from collections import Counter
from math import isqrt
from typing import NamedTuple

from boggle.board.faces import is_face, join_qu, read_face, split_letters, what_a_face_is
from boggle.board.tiles import BLANK, letter_count
from boggle.errors import DiceError, quote
from boggle.text.display import plural
from boggle.text.language import Language
from boggle.text.tables import Row, filled_rows, split_fields
from boggle.text.titles import Rows, count_title_rows, has_no_gap, is_label

MAX_DICE_TEXT = 1_000_000
_MOST_TITLE_LINES = 100
_MOST_LINES_APART = 4  # more than this above a blank line are likelier to be dice

Die = tuple[str, ...]


class DiceText(NamedTuple):
    dice: list[Die]
    title: str  # what stood above the dice, if anything
    notes: list[str]  # on what else was skipped


class _Line(NamedTuple):
    number: int
    text: str
    by_face: bool
    dice: list[list[str]]


def read_dice(text: str, plain_q: bool, language: Language) -> DiceText:
    """The dice in the text, and any title above them. Raises DiceError."""
    texts, notes, may_have_title = _lines_in(unicodedata.normalize("NFC", text))
    numbered = enumerate(texts, 1)
    lines = [_Line(number, line, *_dice_in(fields)) for number, line in numbered if (fields := split_fields(line))]
    if not lines:
        raise DiceError("there are no dice in it")
    sides = Counter(len(die) for line in reversed(lines) for die in line.dice).most_common(1)[0][0]
    titles = _count_title_lines(lines, sides) if may_have_title else 0
    _refuse_several_sets(lines[titles:], sides)
    if line := next(filter(_ends_in_a_remark, lines[titles:]), None):
        last = quote(line.text.split()[-1])
        raise DiceError(f"line {line.number} ends in {last}; if that is a remark, put a comma before it")
    dice = [_read_die(die, sides, line.number, plain_q, language) for line in lines[titles:] for die in line.dice]
    return DiceText(dice, " ".join(line.text.strip() for line in lines[:titles]), notes)


def _lines_in(text: str) -> tuple[list[str], list[str], bool]:
    """The lines of dice, notes on what was taken off them, and whether a title may still be among them."""
    if not any(sign in text for sign in "\t,;|`"):
        return text.splitlines(), [], True
    from boggle.board.dice.columns import lines_of_faces  # the named sets are no tables, so a start is spared this

    return lines_of_faces(text)


def _ends_in_a_remark(line: _Line) -> bool:
    """Whether a word in small letters follows dice in capitals. It may have just as many letters as they do."""
    first, *others = line.text.split()
    return bool(others) and first[:2].isupper() and len(others[-1]) > 3 and others[-1].islower()


def _refuse_several_sets(lines: list[_Line], sides: int) -> None:
    """Blank lines may also part the rows of one set, whose dice then make a square, and are few in each row."""
    counts: Counter[int] = Counter()  # of the dice in each block, by its first line
    first = last = -1
    for line in lines:
        if line.number > last + 1:
            first = line.number
        last = line.number
        if not _is_prose(line.text) or _is_prose(lines[-1].text):
            counts[first] += sum(_is_die(die, sides) for die in line.dice)
    sets = [number for number, count in counts.items() if count >= 4]
    whole = [count for count in counts.values() if count >= 9 and isqrt(count) ** 2 == count]
    if len(sets) > 1 and (len(whole) > 1 or isqrt(counts.total()) ** 2 != counts.total()):
        raise DiceError(
            f"it has {len(sets)} sets of dice, and the second starts on line {sets[1]}; "
            "give each set a file of its own or, if they are one set, delete the blank lines"
        )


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
    """How many of the lines stand above the dice. A mistyped line of dice is in the style of the last, and stays."""

    def is_title(row: Row, _below: Rows) -> bool:
        by_face, dice = _dice_in(split_fields(row[0]))
        if by_face != lines[-1].by_face:
            return True
        good = sum(_is_die(die, sides) for die in dice)
        several_words = len(dice) > 1 or (by_face and max(map(letter_count, dice[0])) > 3)
        return several_words and (not good or (2 * good <= len(dice) and _is_prose(row[0])))

    def are_titles_apart(above: Rows, _below: Rows) -> bool:
        if len(above) > _MOST_LINES_APART or not has_no_gap(above):
            return False
        prose = [split_fields(text) for (text,) in above if _is_prose(text)]
        return not all(_is_die(die, sides) for fields in prose for die in _dice_in(fields)[1])

    rows: list[Row] = []
    for line in lines[: _MOST_TITLE_LINES + 1]:
        rows += [[]] * (line.number - 1 - len(rows)) + [[line.text]]
    count = count_title_rows(rows, _MOST_TITLE_LINES, is_title=is_title, are_titles_apart=are_titles_apart)
    return len(filled_rows(rows[:count]))


def _is_prose(line: str) -> bool:
    text = line.strip()
    return (text[:1].isupper() and text[1:2].islower()) or is_label(text)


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
