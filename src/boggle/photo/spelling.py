"""Settles each cell's letters. The reader knows the faces of real dice, and the speller any, such as u|l and ñ."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from boggle.board.faces import is_face
from boggle.board.tiles import BLANK, BLOCKED, is_special
from boggle.photo.faces import CellReading, Guess, Style, Weights
from boggle.photo.model_io import (
    ACCENTED,
    DOTTED_I,
    GUESSES,
    LETTER_FACES,
    NOTHING,
    SIGNS,
    STEPS,
    TURNS,
    UNKNOWN,
    Frame,
    Looker,
    ModelOutput,
    split,
)

_ZOOMS = 0.96, 1.04  # views that disagree make for doubt
_WORTH_SPELLING = 0.02  # a die in a tray is spelt if the reader is this likely not to know it
_READER_ERRS = 0.02
_READER_MISSES_SPECIAL = 0.1
_SPELLER_ERRS = 0.002
_SPELLER_MISSES = 0.5
_NUMBERS_A_VIEW = STEPS * GUESSES * 2
_LEAST_CHANCE = 1e-5  # a way of spelling that is less likely is dropped
_MOST_WAYS = 16


def read_letters(frames: Sequence[Frame], readings: Sequence[CellReading], style: Style, look: Looker) -> list[Guess]:
    """One for each cell."""
    read = [reading.probabilities(style) for reading in readings]
    turned = [
        [frame.turned(turn) for turn in _turns_to_try(each, style)] for frame, each in zip(frames, read, strict=True)
    ]
    spelt = _spell([frame for by_turn in turned for frame in by_turn], style, look)
    return [
        _likeliest(
            _in_a_tray(each, list(islice(spelt, len(by_turn)))) if style.turn is None else _upright(each, next(spelt))
        )
        for each, by_turn in zip(read, turned, strict=True)
    ]


class FaceChances(NamedTuple):
    """How likely the speller finds it that a cell has a face."""

    of_any: float
    of_tile: float  # of one that no button has


def face_chances(upright: Sequence[Frame], style: Style, look: Looker) -> list[FaceChances]:
    """One for each cell."""
    return [
        FaceChances(
            sum(chance for face, chance in spelt.items() if face not in (UNKNOWN, BLOCKED)),
            sum(chance for face, chance in spelt.items() if _is_only_on_tiles(face)),
        )
        for spelt in _spell(upright, style, look)
    ]


def _is_only_on_tiles(face: str) -> bool:
    """Such as u|l, re-, -ly or ñ. A button may have ? or a short word."""
    return face in ACCENTED or (is_special(face) and face != BLANK)


def _spell(upright: Sequence[Frame], style: Style, look: Looker) -> Iterator[Weights]:
    output = look("speller", [frame.view(zoom) for frame in upright for zoom in _ZOOMS])
    return (_faces_spelt(views, style.lower_case) for views in split(output, len(_ZOOMS) * _NUMBERS_A_VIEW))


def _turns_to_try(read: Weights, style: Style) -> Sequence[int]:
    if style.turn is not None:
        return [style.turn]
    return range(TURNS) if read[UNKNOWN] > _WORTH_SPELLING else []


def _likeliest(weights: Weights) -> Guess:
    faces = [face for face in weights if face not in (UNKNOWN, NOTHING)]
    if weights[UNKNOWN] > weights[BLOCKED]:  # something is there, and to block it would hide that
        faces.remove(BLOCKED)
    face = max(faces, key=weights.__getitem__)
    return Guess(face, weights[face] / sum(weights.values()))


def _upright(read: Weights, spelt: Weights) -> Weights:
    """Each model has its say, and neither has a veto. To the reader, every special face is UNKNOWN."""
    weights = {face: (read[UNKNOWN] + _READER_MISSES_SPECIAL) * chance for face, chance in spelt.items()}
    # Where the speller makes out no face, as with letters that fill their cells, the reader decides.
    unspelt = _SPELLER_ERRS + _SPELLER_MISSES * (spelt[UNKNOWN] + spelt.get(BLOCKED, 0))
    for face in LETTER_FACES:
        weights[face] = (read[face] + _READER_ERRS) * spelt.get(face, 0) + read[face] * unspelt
    for label in BLOCKED, UNKNOWN:
        weights[label] = read[label] * (spelt.get(label, 0) + unspelt)
    return weights


def _in_a_tray(read: Weights, spelt: list[Weights]) -> Weights:
    """The reader knows real dice best, so the speller only says which accented letter an unknown one is."""
    accented = {face: max(by_turn.get(face, 0) for by_turn in spelt) for face in ACCENTED} if spelt else {}
    accented[UNKNOWN] = 1 - max(accented.values(), default=0)
    total = sum(accented.values())
    return read | {face: read[UNKNOWN] * chance / total for face, chance in accented.items()}


def _faces_spelt(views: ModelOutput, lower_case: bool) -> Weights:
    """Each face's mean probability in these views of a cell. What is no face, or too unlikely to list, is UNKNOWN."""
    faces: Weights = defaultdict(float)
    for view in split(views, _NUMBERS_A_VIEW):
        for text, chance in _texts(view).items():
            faces[_face_of(text, lower_case)] += chance / len(_ZOOMS)
    faces[UNKNOWN] += max(1 - sum(faces.values()), 0)
    return faces


def _texts(output: ModelOutput) -> Weights:
    """A beam search of CTC: a sign that the speller gives at several steps running is written once."""
    ways = {("", ""): 1.0}  # by the text so far, and the last step's sign
    for step in range(0, _NUMBERS_A_VIEW, 2 * GUESSES):
        longer: dict[tuple[str, str], float] = defaultdict(float)
        for at in range(step, step + 2 * GUESSES, 2):
            sign, chance = SIGNS[round(output[at])], output[at + 1]
            for (text, last), so_far in ways.items():
                if so_far * chance > _LEAST_CHANCE:
                    longer[text if sign == last else text + sign, sign] += so_far * chance
        ways = dict(sorted(longer.items(), key=lambda way: -way[1])[:_MOST_WAYS])
    texts: Weights = defaultdict(float)
    for (text, _), chance in ways.items():
        texts[text] += chance
    return texts


def _face_of(text: str, lower_case: bool) -> str:
    if lower_case:  # the speller sees one cell, so it takes a bare stroke for I, and a dotted one for İ
        text = {"i": "l", DOTTED_I: "i"}.get(text, text)
    face = text.replace("/", "|") or BLOCKED
    return face if is_face(face) else UNKNOWN
