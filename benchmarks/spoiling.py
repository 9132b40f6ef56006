"""Seeded ways to make a picture harder to read, so that there are mistakes by which to judge the reader's doubt."""

import io
from collections.abc import Callable
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

# Each takes a grey picture, and the distance between its dice in pixels.
Spoiler = Callable[[Image.Image, float, Random], Image.Image]


def slanted(picture: Image.Image, _: float, chance: Random) -> Image.Image:
    """Turned any way, and with its far side a quarter shorter than its near one."""
    turned = picture.rotate(chance.uniform(0, 360), Image.Resampling.BICUBIC, expand=True, fillcolor=120)
    width, height = turned.size
    corners = -width / 6, 0, 0, height, width, height, width * 7 / 6, 0
    size = width, height * 3 // 4
    return turned.transform(size, Image.Transform.QUAD, corners, Image.Resampling.BICUBIC, fillcolor=120)


def tiny(picture: Image.Image, pitch: float, _: Random) -> Image.Image:
    """Twenty pixels a die, in a poor JPEG."""
    file = io.BytesIO()
    picture.resize((round(picture.width * 20 / pitch), round(picture.height * 20 / pitch))).save(
        file, "JPEG", quality=40
    )
    return Image.open(file)


def blurred(picture: Image.Image, pitch: float, _: Random) -> Image.Image:
    return picture.filter(ImageFilter.GaussianBlur(pitch * 0.055))


def dark(picture: Image.Image, pitch: float, chance: Random) -> Image.Image:
    """A fifth of the light, and the noise that comes with it."""
    grain = max(round(pitch / 50), 1)
    noise = np.random.default_rng(chance.getrandbits(32)).normal(0, 5, (picture.height, picture.width))
    noise = noise.repeat(grain, axis=0)[: picture.height].repeat(grain, axis=1)[:, : picture.width]
    return Image.fromarray(np.clip(np.asarray(picture) * 0.2 + noise, 0, 255).astype(np.uint8))


def dazzled(picture: Image.Image, pitch: float, chance: Random) -> Image.Image:
    """With spots of white glare, about one for every five dice, which wipe out parts of letters."""
    glare = Image.new("L", picture.size)
    for _ in range(round(picture.width * picture.height / pitch**2 / 5)):
        centre = chance.uniform(0, picture.width), chance.uniform(0, picture.height)
        ImageDraw.Draw(glare).circle(centre, pitch * chance.uniform(0.1, 0.3), fill=255)
    return ImageChops.screen(picture, glare.filter(ImageFilter.GaussianBlur(pitch * 0.07)))


SPOILERS: list[Spoiler] = [slanted, tiny, blurred, dark, dazzled]
