"""Gives `boggle.vision` its pixels and runs its models, on a computer. It needs the extra `photo`."""

import os
from importlib.util import find_spec

from boggle.errors import PhotoError

_LIBRARIES = "numpy", "onnxruntime", "PIL", "pillow_heif"

# onnxruntime reports its use over the network, unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def check_installed() -> None:
    """Raise unless this package's other modules can be imported."""
    if not all(map(find_spec, _LIBRARIES)):
        raise PhotoError("reading photos needs the extra `photo`: pip install 'boggle-kit[photo]'")
