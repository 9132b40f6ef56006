"""Runs the two models with onnxruntime."""

from functools import cache

import numpy as np
import onnxruntime
from PIL import Image

from boggle.photo.looks import MODELS, Look, Looker, Seen
from boggle.photo.scanning import Scan, read_board


def scan(picture: Image.Image) -> Scan:
    """The board in a picture that `decode` gave."""
    return read_board(picture.width, picture.height, looker_for(picture))


def looker_for(picture: Image.Image) -> Looker:
    pixels = np.asarray(picture.convert("L"))

    def run(look: Look) -> Seen:
        inputs = {"picture": pixels, "size": np.array([look.height, look.width], np.int64)}
        if look.frames:
            inputs["frames"] = np.array(look.frames, np.float32).reshape(-1, 3, 2)
        (seen,) = _session(look.model).run(None, inputs)
        return list(seen.ravel().tolist())

    return lambda looks: [run(look) for look in looks]


@cache
def _session(model: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # more gain little, and a server has players to answer
    options.enable_cpu_mem_arena = False  # each run has another size, so an arena only grows
    options.log_severity_level = 3  # errors alone
    return onnxruntime.InferenceSession(str(MODELS / f"{model}.onnx"), options, providers=["CPUExecutionProvider"])
