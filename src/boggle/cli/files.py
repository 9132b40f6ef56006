"""Checks the files that a command is to write, before it starts."""

import os
from argparse import Namespace
from collections.abc import Iterator

from boggle.board.dice import NAMED_SETS
from boggle.errors import BoggleError
from boggle.lexicon import names_a_list
from boggle.rules import PRESETS
from boggle.text.files import check_writable, file_name, split_worksheet

_INPUTS = "words", "add_words", "ban_words", "dice", "rules", "file", "photo", "themes"
_OUTPUTS = "checkpoint", "csv", "histogram", "html", "out", "sheet"


def check_outputs(args: Namespace) -> None:
    """Raise if an output cannot be written, or would replace an input or another output."""
    taken = [(flag, split_worksheet(path)[0]) for flag, path in _files(args, _INPUTS) if not _is_a_name(path)]
    for flag, path in _files(args, _OUTPUTS):
        check_writable(path)
        for other_flag, other in taken:
            if _are_one_file(path, other):
                raise BoggleError(f"{flag} and {other_flag} name the same file, {file_name(path)}; choose another")
        taken.append((flag, path))


def _is_a_name(given: str) -> bool:
    """Whether it stands for a list, dice or rules that are built in."""
    return names_a_list(given) or given in NAMED_SETS or given in PRESETS


def _files(args: Namespace, names: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """The flag and the path of each file that these arguments name."""
    for name in names:
        given = getattr(args, name, None) or []
        for path in [given] if isinstance(given, str) else given:
            yield "THEMES" if name == "themes" else f"--{name.replace('_', '-')}", path


def _are_one_file(path: str, other: str) -> bool:
    """Whether writing one would replace the other. A device such as /dev/null can take both."""
    if os.path.exists(path) and os.path.exists(other):
        return os.path.isfile(path) and os.path.samefile(path, other)
    return os.path.realpath(path) == os.path.realpath(other)
