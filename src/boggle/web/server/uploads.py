"""Reads a large upload in a process of its own. In the server's, sorting its words would stall every game."""

import threading

from boggle.errors import BoggleError
from boggle.service.words.own_words import ReadList, Upload, read_upload
from boggle.web.server.aside import call_aside

_QUICK_CHARACTERS = 50_000  # less than this is read sooner than a process starts
_ONE_AT_A_TIME = threading.Lock()  # each may take a few hundred megabytes


def read_aside(asked: Upload) -> ReadList:
    """What `read_upload` gives or raises."""
    if len(asked.text) < _QUICK_CHARACTERS:
        return read_upload(asked)
    too_large = BoggleError("the server could not read a list that large; it may be short of memory")
    with _ONE_AT_A_TIME:
        return call_aside(read_upload, asked, too_large, seconds=None)
