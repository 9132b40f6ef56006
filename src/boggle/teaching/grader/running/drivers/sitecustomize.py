"""Python runs this as it starts a student's program. It keeps boggle-kit from being imported as their solution."""

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

HERE = os.getcwd()


class OnlyTheirOwnBoggle:
    """Many students have a boggle.py, and that must still be found."""

    @staticmethod
    def find_spec(name: str, _path: object = None, _target: object = None) -> "ModuleSpec | None":
        if name != "boggle":
            return None
        theirs = [folder for folder in sys.path if os.path.abspath(folder).startswith(HERE)]
        spec = PathFinder.find_spec(name, theirs)
        if spec is None:
            raise ModuleNotFoundError("No module named 'boggle': a submission may not use boggle-kit", name=name)
        return spec


sys.meta_path.insert(0, OnlyTheirOwnBoggle)
