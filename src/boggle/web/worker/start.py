"""What the worker does once, before it saves a snapshot of Python's memory. Later visits start from that snapshot."""

import gc
import json
import os
from tempfile import TemporaryDirectory
from typing import Any

from boggle.lexicon import Lexicon
from boggle.solver import WasmKernel, default_engine, offer_wasm_kernel
from boggle.web.worker.app import App


def ready_app(folder: str) -> App:
    """An app that has yet to be opened. Its list is read on first use, which keeps the snapshot small."""
    _rehearse()
    gc.collect()
    gc.freeze()  # or each full collection would walk every module again
    return App(folder, Lexicon.load())


def choose_engine(kernel: WasmKernel | None) -> str:
    """The name of the engine that solvers will have. Call this at every start, once any snapshot has been taken."""
    if kernel:
        offer_wasm_kernel(kernel)
    os.environ["BOGGLE_ENGINE"] = "wasm" if kernel else "python"
    return default_engine()


def _rehearse() -> None:
    """Play a little, so that the modules and patterns that are loaded on first use are loaded.

    The kernel is a module of its own, whose memory is not in the snapshot, so this leaves it alone.
    """
    choose_engine(None)
    with TemporaryDirectory() as folder:
        app = App(folder, Lexicon(["cat", "cats"]))
        app.open()

        def post(path: str, **request: object) -> Any:
            return json.loads(app.answer("POST", path, json.dumps(request)).text)

        app.answer("GET", "/api/options")
        game = post("/api/games", board="ca/ts", opponent="casual")
        post(f"/api/games/{game['id']}/words", word="cat")
        post("/api/share", page="/", link="/")
        app.answer("GET", "/api/games")
        app.close()
