"""Puts a starter's files together, and writes them.

The code in templates/ is copied as it is. A Python file there ends in .py.in, so that it is not taken for a module.
"""

import os
from collections.abc import Sequence
from pathlib import Path
from random import Random
from string import Template

from boggle.compat.contest import HANDOUT_LIST
from boggle.errors import BoggleError, quote_some
from boggle.teaching.case_files import lines_text
from boggle.teaching.starter_templates import STARTER_TEMPLATES
from boggle.teaching.starters.contest_checks import contest_checks
from boggle.teaching.starters.lab_checks import lab_checks
from boggle.text.files import file_name, write_text

HANDOUTS = "lab", "contest"
# What a README says for each language.
LANGUAGES = {
    "java": {
        "needs": "a JDK, of Java 8 or later",
        "suffix": ".java",
        "build": "javac *.java\n",
        "run": "java ",
        "script": "",
        "check": "javac *.java\njava SelfCheck",
    },
    "python": {
        "needs": "Python 3.8 or later. On Windows, type `py` in place of `python3`",
        "suffix": ".py",
        "build": "",
        "run": "python3 ",
        "script": ".py",
        "check": "python3 self_check.py",
    },
}

_NOTICE = "WORDS-NOTICE.txt"


def starter_files(handout: str, language: str, words: Sequence[str], notices: Sequence[str]) -> dict[str, str]:
    """Each file's name and text. The words are sorted and of a to z. `notices` are those of their sources."""
    files = {
        file.name.removesuffix(".in"): file.read_text(encoding="ascii")
        for folder in (handout, "shared")
        for file in sorted((STARTER_TEMPLATES / folder / language).iterdir())
    }
    readme = Template((STARTER_TEMPLATES / handout / "README.md").read_text(encoding="ascii"))
    notice = f" `{_NOTICE}` has its licences." if notices else ""
    files["README.md"] = readme.substitute(LANGUAGES[language], notice=notice)
    if handout == "lab":
        files["dict.txt"] = lines_text(words)
        files["self-check.txt"] = lab_checks(words)
    else:
        shuffled = Random(0).sample(words, len(words))  # in order, they would turn step 1's plain tree into a list
        files[HANDOUT_LIST] = lines_text(shuffled)
        files["self-check.txt"] = contest_checks(shuffled)
    if notices:
        about = "The word list is drawn from boggle-kit's, whose sources have these notices. Keep this file with it.\n"
        files[_NOTICE] = f"\n{'=' * 80}\n\n".join([about, *notices])
    return files


def write_starter(folder: Path, files: dict[str, str]) -> None:
    """Write all of the files, or none if the folder has any of them: it may hold a student's work."""
    if taken := [name for name in files if os.path.lexists(folder / name)]:
        raise BoggleError(f"{file_name(folder)} already has {quote_some(taken, 3)}; name a new folder")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BoggleError(f"cannot make the folder {file_name(folder)}: {error.strerror}") from None
    for name, text in files.items():
        write_text(folder / name, text)
