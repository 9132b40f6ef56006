"""The renderer that the photo models learn from. One font stands in for the many that training needs."""

import importlib
from collections import defaultdict
from pathlib import Path

import pytest

from boggle.photo.model_io import NOTHING, UNKNOWN
from tests.photo.pictures import Image
from tests.support import ROOT

FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf")


@pytest.fixture
def renderer(monkeypatch):
    pytest.importorskip("cv2")
    if not FONT.exists():
        pytest.skip("Debian's fonts-dejavu-core is not installed")
    monkeypatch.syspath_prepend(ROOT / "scripts")
    monkeypatch.setattr("photo_models.fonts._files", lambda: defaultdict(lambda: FONT))
    return importlib.import_module("photo_models.rendering")


def test_a_seed_always_gives_the_same_picture(renderer):
    pictures = [renderer.render(seed).picture.tobytes() for seed in (1, 2, 3, 1, 2, 3)]
    assert (pictures[:3], len(set(pictures))) == (pictures[3:], 3)


def test_the_models_read_its_six_by_six_trays_as_it_labels_them(renderer):
    scan = pytest.importorskip("boggle.photo.models").scan
    trays = (renderer.render_tray(renderer.Chance(seed)) for seed in range(12))
    right = total = 0
    for scene in (scene for scene in trays if len(scene.cells) == 8 * 8):  # with the ring of empty places
        labels = [cell.label for cell in scene.cells if cell.label not in (NOTHING, UNKNOWN)]
        faces = scan(Image.fromarray(scene.picture)).board.faces
        right += sum(min(labels.count(face), faces.count(face)) for face in set(labels))
        total += len(labels)
    assert right > 0.9 * total > 30
