"""Both hosts read a photo."""

import base64
import json

import pytest

from boggle.photo.limits import MAX_BYTES
from boggle.photo.model_io import ModelInput
from boggle.web.worker.app import App
from tests.photo.pictures import BOARD, drawn, rows_of, saved, saved_sideways

models = pytest.importorskip("boggle.photo.models")
decode = pytest.importorskip("boggle.photo.pictures").decode


def test_the_server_reads_a_photo_and_stores_nothing(client, tmp_path):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    reply = client.post("/api/scan", content=saved_sideways(drawn(), "HEIF")).json()
    assert (reply["board"], reply["doubtful"]) == (rows_of(BOARD), [])
    assert decode(base64.b64decode(reply["preview"])).size == drawn().size
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_the_server_refuses_what_is_no_picture_or_too_large(client):
    refused = client.post("/api/scan", content=saved(drawn())[:900])
    assert (refused.status_code, refused.json()["detail"]) == (422, "the picture is damaged or cut short")
    assert client.post("/api/scan", content=b"", headers={"Content-Length": str(MAX_BYTES + 1)}).status_code == 413


def test_the_apps_steps_end_in_the_same_scan(tmp_path):
    app = App(tmp_path)
    app.open()
    picture = drawn()
    request = {"width": picture.width, "height": picture.height, "outputs": []}
    while not (step := json.loads(app.answer("POST", "/api/scan/step", json.dumps(request)).text))["scan"]:
        request["outputs"] += models.runner_for(picture)([ModelInput(**each) for each in step["inputs"]])
    app.close()
    assert (step["scan"]["board"], step["scan"]["confidence"]) == (
        rows_of(BOARD),
        models.scan(picture).confidence_by_rows,
    )
