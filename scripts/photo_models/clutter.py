"""What lies round a board, and is not one: tables, cloths, text, buttons and keyboards."""

from string import ascii_lowercase, ascii_uppercase

import cv2
import numpy as np
from PIL import Image, ImageDraw

from photo_models.chance import Chance
from photo_models.fonts import font, glyph, pick_font
from photo_models.paint import blend, box_depth, clouds, coordinates, inside, resized, stamp, turned
from photo_models.scene import SIDE, Array

_CAPTIONS = "Hint", "NEW", "Undo", "Rotate", "Menu", "END", "Score", "2:45", "120", "Enter", "Quit"


def surface(chance: Chance) -> Array:
    """A table top, a cloth or a screen's background."""
    pattern = chance.choices([_plain, _wood, _stone, _cloth, _spots], [3, 3, 2, 1.5, 1])[0](chance)
    shaded: Array = np.clip(chance.uniform(0.05, 0.98) + pattern * chance.scale(0.02, 0.25), 0, 1)
    return shaded.astype(np.float32)


def _plain(chance: Chance) -> Array:
    return clouds(chance, SIDE, 2) * chance.choice([0, 0.5])


def _wood(chance: Chance) -> Array:
    grain = clouds(chance, SIDE, chance.randint(40, 220), chance.randint(3, 24))
    rings = np.sin(clouds(chance, SIDE, 5, 2) * chance.uniform(3, 25))
    return turned(0.7 * grain + chance.random() * rings, chance.uniform(0, 180))


def _stone(chance: Chance) -> Array:
    stone = np.zeros((SIDE, SIDE), np.float32)
    for bumps in (6, 20, 60, 180):
        stone += clouds(chance, SIDE, bumps) * chance.random() * 0.7
    return stone


def _cloth(chance: Chance) -> Array:
    x, y = coordinates(SIDE, SIDE)
    period = chance.scale(1, 25)
    along, across = np.sin(x / period), np.sin(y / period)
    weave = chance.choice([along * across, along + across, along, np.maximum(along, across) - 0.9])
    return turned(np.clip(weave * chance.scale(1, 30), -1, 1) * 2, chance.choice([0, chance.uniform(0, 90)]))


def _spots(chance: Chance) -> Array:
    return np.clip((clouds(chance, SIDE, chance.randint(8, 50)) - chance.random()) * 20, -2, 2)


def add_things(chance: Chance, picture: Array, spacing: float) -> None:
    """Scatter a few things that are no board over the picture."""
    for _ in range(chance.choice([0, 1, 2, 3, 5])):
        chance.choices([_add_shapes, _add_text, _add_keyboard], [5, 4, 1])[0](chance, picture, spacing)


def _add_shapes(chance: Chance, picture: Array, spacing: float) -> None:
    """A row of buttons, or one panel, plate or cable."""
    x, y = chance.uniform(0, SIDE), chance.uniform(0, SIDE)
    if chance.maybe(0.25):
        points = np.array([(chance.randrange(SIDE), chance.randrange(SIDE)) for _ in range(chance.randint(2, 6))])
        cv2.polylines(picture, [points], False, (chance.random(),), chance.randint(1, 9))
        return
    width = int(spacing * chance.scale(0.4, 4))
    height = width if chance.maybe(0.5) else int(spacing * chance.scale(0.4, 4))
    mask = inside(box_depth(width, height, width / 2, height / 2, min(width, height) * chance.uniform(0, 0.5)))
    shade = chance.random()
    step = width * chance.uniform(1.05, 1.6)
    for place in range(chance.choice([1, 1, 3, 5])):
        button = np.full_like(mask, shade)
        if chance.maybe(0.6):
            stamp(button, chance.contrasting(shade, 0.3), icon(chance, min(width, height)), width / 2, height / 2)
        stamp(picture, button, mask, x + place * step, y)


def icon(chance: Chance, side: int) -> Array:
    """The mask of a small picture that is no letter: a blot, or a tangle of lines and shapes."""
    if chance.maybe(0.35):
        blot = clouds(chance, side, chance.randint(6, 12)) + chance.uniform(-0.3, 0.8)
        half = side * 0.33
        return inside(blot * 6) * inside(box_depth(side, side, half, half, chance.uniform(0, half)))
    drawing = np.zeros((96, 96), np.uint8)
    for _ in range(chance.randint(3, 6)):
        corners = [(chance.randint(20, 76), chance.randint(20, 76)) for _ in range(chance.randint(3, 5))]
        shade = (chance.choice([255, 255, 130]),)
        pen = chance.randint(2, 7)
        match chance.randrange(3):
            case 0:
                cv2.circle(drawing, corners[0], chance.randint(6, 20), shade, chance.choice([pen, cv2.FILLED]))
            case 1:
                cv2.rectangle(drawing, corners[0], corners[1], shade, chance.choice([pen, pen, cv2.FILLED]))
            case _:
                cv2.polylines(drawing, [np.array(corners)], chance.maybe(0.5), shade, pen)
    return resized(drawing, side, side).astype(np.float32) / 255


def add_toolbar(chance: Chance, picture: Array, spacing: float, y: float) -> None:
    """A row of buttons or a caption, as an app puts just above or below its board."""
    side = int(spacing * chance.uniform(0.5, 0.9))
    step = max(side, spacing * chance.choice([1, chance.uniform(0.7, 1.4)]))
    count = chance.randint(2, 6)
    shade = chance.random()
    ink = chance.contrasting(shade, 0.3)
    mask = inside(box_depth(side, side, side / 2, side / 2, side * chance.uniform(0, 0.5)))
    name = pick_font(chance, 0.2)
    has_words, has_buttons = chance.maybe(0.35), chance.maybe(0.6)
    for place in range(count):
        x = SIDE / 2 + (place - (count - 1) / 2) * step
        if has_buttons:
            stamp(picture, shade, mask, x, y)
        if has_words:
            word = glyph(name, chance.choice(_CAPTIONS)).astype(np.float32) / 255
            stamp(picture, ink, resized(word, side * 0.9, len(word) * side * 0.9 / word.shape[1]), x, y)
        else:
            stamp(picture, ink, icon(chance, side), x, y)


def _add_text(chance: Chance, picture: Array, spacing: float, lines: int | None = None) -> None:
    capital = max(round(spacing * chance.scale(0.15, 0.8) / 3) * 3, 6)
    face = font(pick_font(chance, 0.3), capital)
    left, top = (0, 0) if lines else (chance.randint(-60, SIDE - 60), chance.randint(-20, SIDE - 20))
    image = Image.new("L", (SIDE, SIDE))
    case = chance.choice([str.lower, str.lower, str.title, str.upper])
    words = chance.randint(1, 4) if lines is None else SIDE // (2 * capital)
    spacing = capital * chance.uniform(1.4, 2.6)
    for line in range(min(lines or chance.choice([1, 1, 2, 6]), int(SIDE / spacing))):
        text = " ".join(_word(chance) for _ in range(words))
        ImageDraw.Draw(image).text((left, top + line * spacing), case(text), fill=255, font=face)
    under = float(picture[max(top, 0), max(left, 0)])
    blend(picture, chance.contrasting(under, 0.35), np.asarray(image, np.float32) / 255)


def _word(chance: Chance) -> str:
    letters = "0123456789:/" if chance.maybe(0.15) else ascii_lowercase + "etaoinsr" * 2
    return "".join(chance.choices(letters, k=chance.randint(2, 8)))


def add_page(chance: Chance, picture: Array, spacing: float) -> None:
    """Fill the picture with prose."""
    _add_text(chance, picture, spacing, lines=SIDE)


def _add_keyboard(chance: Chance, picture: Array, spacing: float) -> None:
    """Keys with letters, which differ from a board only in that their rows are staggered."""
    width = int(spacing * chance.uniform(0.5, 1.1))
    height = int(width * chance.choice([1, 1, 1.3, 1.5]))
    shade = chance.random()
    ink = chance.contrasting(shade, 0.4)
    name = pick_font(chance, 0)
    scale = width * chance.uniform(0.22, 0.45) / 48
    mask = inside(box_depth(width, height, width * 0.43, height * 0.43, width * 0.1))
    left, top = chance.uniform(-SIDE / 2, SIDE / 2), chance.uniform(0, SIDE)
    for row, indent in enumerate((0, 0.5, chance.choice([0.75, 1]), 1.4)):
        for place in range(10):
            letter = glyph(name, chance.choice(ascii_uppercase)).astype(np.float32) / 255
            key = np.full_like(mask, shade)
            stamp(key, ink, resized(letter, letter.shape[1] * scale, len(letter) * scale), width / 2, height / 2)
            stamp(picture, key, mask, left + (place + indent) * width, top + row * height)
