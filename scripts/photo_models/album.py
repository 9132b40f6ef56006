"""Many rendered scenes, kept in a folder while the models learn from them."""

import pickle
from concurrent.futures import Executor
from pathlib import Path

import numpy as np

from photo_models.rendering import render
from photo_models.scene import Scene

PER_FILE = 250


def render_album(folder: Path, scenes: int, seed: int, pool: Executor) -> list[Path]:
    """The files that hold the scenes. Those that an earlier run finished are kept."""
    starts = range(seed, seed + scenes, PER_FILE)
    return list(pool.map(_render_file, [folder / str(start) for start in starts], starts))


def _render_file(path: Path, first_seed: int) -> Path:
    if not path.exists():
        scenes = [render(seed) for seed in range(first_seed, first_seed + PER_FILE)]
        np.save(path.with_suffix(".npy"), np.stack([scene.picture for scene in scenes]))
        path.write_bytes(pickle.dumps([(scene.spacing, scene.cells) for scene in scenes]))
        print(f"rendered {path}", flush=True)
    return path


def open_album(files: list[Path]) -> list[Scene]:
    """The scenes, with their pictures mapped from the disk so that two processes share them."""
    scenes = []
    for path in files:
        pictures = np.asarray(np.load(path.with_suffix(".npy"), mmap_mode="r"))
        for picture, (spacing, cells) in zip(pictures, pickle.loads(path.read_bytes()), strict=True):
            scenes.append(Scene(picture, spacing, cells))
    return scenes
