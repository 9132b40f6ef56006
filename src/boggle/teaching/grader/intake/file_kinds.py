"""Tells a student's code from the paperwork that comes with it, although either may be a .txt file."""

import re
from contextlib import suppress

from boggle.teaching.grader.intake.archives import DAMAGE, Item

CODE_SUFFIXES = ".java", ".py"
_PAPERWORK = re.compile(
    r"(?i)(\.(txt|md|pdf|docx?|odt|rtf|pages|html?|csv|tsv|xlsx?|ods|json|toml|ini|log|png|jpe?g|gif|mp4|mov)"
    r"|^(readme|licen[cs]e|makefile))$"
)
# Notepad adds .txt, and so do people whose mail refuses code. A browser or a course's site numbers a second copy.
_MISNAMED = re.compile(r"(?i)(?P<stem>.+?)(?P<suffix>\.java|\.py)?((?P<number>-\d+| \(\d+\))?\.txt)?")
_NOT_CODE = re.compile(r'/\*.*?(?:\*/|\Z)|//[^\n]*|""".*?"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\'', re.DOTALL)
# What follows a class's name in Java, and does not in a sentence such as "the class roster".
_UP_TO_BODY = r"\s*(\{|([<(]|\b(extends|implements|permits)\b)[^{;]{1,300}\{)"
_LARGEST_SOURCE = 2**20


def is_paperwork(item: Item) -> bool:
    """Whether it is what comes with a program in any language, and is not one."""
    return is_named_as_paperwork(item) and not names_as_code(item)


def is_named_as_paperwork(item: Item) -> bool:
    return not item.listing and _PAPERWORK.search(item.name) is not None


def names_as_code(file: Item) -> list[str]:
    """For misnamed code, the name that it should have, and then that name with its number. Other files have none."""
    named = _MISNAMED.fullmatch(file.name)
    if not named or named["stem"] == file.name or file.name.endswith(CODE_SUFFIXES):
        return []
    stem = named["stem"]
    suffix = (named["suffix"] or _suffix_for_class(stem, file)).lower()
    return [stem + suffix, f"{stem}{named['number'] or ''}{suffix}"] if suffix else []


def _suffix_for_class(name: str, file: Item) -> str:
    """That of the language in which the file declares a class of that name, or else nothing."""
    text = source_text(file) if name.isidentifier() else ""
    if re.search(rf"^class {re.escape(name)}(\(.*\))?:", text, re.MULTILINE):
        return ".py"
    declaration = rf"\b(class|interface|enum|record)\s+{re.escape(name)}{_UP_TO_BODY}"
    return ".java" if re.search(declaration, bare_java(text)) else ""


def bare_java(text: str) -> str:
    """Less its comments and strings."""
    return _NOT_CODE.sub(" ", text)


def source_text(file: Item) -> str:
    """Empty if the file is too large to be code, or is damaged, which is reported when it is unpacked."""
    if file.size <= _LARGEST_SOURCE:
        with suppress(*DAMAGE):
            return b"".join(file.read()).decode("utf-8-sig", errors="replace")
    return ""
