"""Finds the contest's word store in a student's code, and sees whether it is their own."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from boggle.teaching.grader.intake.submissions import files_in
from boggle.teaching.grader.running.sources import JavaFile, Source, files_used, java_files, text_of

_METHODS = {"insert", "find", "traverse"}
# A map from a letter to a node is part of a trie. A set of strings, or a map from them to plain values, is a store.
_JAVAS_SETS = r"((?:Hash|Tree|LinkedHash|ConcurrentSkipList|Sorted|Navigable)?Set)\b(?!\s*<\s*(?!String\b)\w)"
_JAVAS_MAPS = r"((?:\w*Hash|Tree)?Map|Hashtable)\s*<\s*String\s*,\s*(?:String|Boolean|Integer|Object)\b"
_JAVAS_OWN = re.compile(rf"\b(?:{_JAVAS_SETS}|{_JAVAS_MAPS})")


class WordStore(NamedTuple):
    """A class with a method that adds a word."""

    name: str  # as the driver takes it
    has_handouts_methods: bool
    wraps: str | None  # the language's own collection, if that holds its words


def stores_in(folder: Path, source: Source) -> list[WordStore]:
    """Those in the files that the source uses, and so not in an attempt that was given up."""
    if not source.is_java:
        return [store for file in _python_files_used(folder, source) for store in _python_stores(folder, file)]
    files = java_files(folder, source)
    own = _own_classes(files)
    used = files_used(files)
    return [store for file in (used if used[1:] else files) for store in _java_stores(file, own)]


def javas_collection(folder: Path, source: Source) -> str | None:
    """The first of Java's own stores of strings that the code uses at all, and where."""
    files = files_used(java_files(folder, source)) if source.is_java else []
    for file in files:
        if name := _collection_in(file.code, _own_classes(files)):
            return f"{name} in {file.place.name}"
    return None


def _own_classes(files: list[JavaFile]) -> set[str]:
    """A student may well call theirs HashSet."""
    return {name for file in files for name in file.classes}


def _collection_in(code: str, own: set[str]) -> str | None:
    names = (found[1] or found[2] for found in _JAVAS_OWN.finditer(re.sub(r"\bimport\s[^;]*;", "", code)))
    return next((name for name in names if name not in own), None)


def _java_stores(file: JavaFile, own: set[str]) -> Iterator[WordStore]:
    for name, outline in _outlines(file.code):
        methods = set(re.findall(r"(\w+)\s*\([^()]*\)[\w\s,.]*\{\}", outline))
        if methods & {"insert", "add", "put"} and not re.search(r"\b(abstract|interface)\b", outline.partition("{")[0]):
            fields = re.sub(r"[^;{}]*\([^()]*\)[\w\s,.]*\{\}", "", outline)
            yield WordStore(file.package + name, methods >= _METHODS, _collection_in(fields, own))


def _outlines(code: str) -> Iterator[tuple[str, str]]:
    """Each top-level class's name, and its text with {} for the bodies of its methods and inner classes."""
    depth, outline = 0, ""
    for piece in re.split(r"([{}])", code):
        depth -= piece == "}"
        outline += piece if depth <= 1 else ""
        depth += piece == "{"
        if piece == "}" and not depth:
            if name := re.search(r"\bclass\s+(\w+)", outline.partition("{")[0]):
                yield name[1], outline
            outline = ""


def _python_files_used(folder: Path, source: Source) -> list[Path]:
    used = [folder / source.file]
    for file in used:
        names = set(re.findall(r"\w+", " ".join(re.findall(r"^\s*(?:from|import)\s.*", text_of(file), re.MULTILINE))))
        used += [path for path in files_in(folder) if path.suffix == ".py" and path.stem in names and path not in used]
    return used


def _python_stores(folder: Path, file: Path) -> Iterator[WordStore]:
    with suppress(SyntaxError, ValueError, RecursionError):
        for node in ast.parse(text_of(file)).body:
            if isinstance(node, ast.ClassDef):
                text = ast.unparse(node)
                methods = set(re.findall(r"^    (?:def )?(\w+)(?:\(| =)", text, re.MULTILINE))
                wraps = re.search(r"^class \w+\(set\)|self\.\w+(: \S+)? = set\(", text)
                if methods & {"insert", "add", "put"}:
                    yield WordStore(f"{file.relative_to(folder)}:{node.name}", methods >= _METHODS, wraps and "set")
