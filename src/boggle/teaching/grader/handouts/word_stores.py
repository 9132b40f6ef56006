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
_ADDS, _FINDS = re.compile("insert|add|put"), re.compile("find|contains|search|lookup|has|is|get|__contains")
# A map from a letter to a node is part of a trie. A set of strings, or a map from them to plain values, is a store.
_OF_STRINGS = r"\s*(?:<\s*String\s*(?:,\s*(?:String|Boolean|Integer)\s*)?>|(?=\s+\w))"
_JAVAS_STORES = re.compile(
    rf"(?<![<\w])((?:\w*Hash|Tree|Sorted|Navigable)?(?:Set|Map)|Hashtable){_OF_STRINGS}(?!\s*\[)"
)
_JAVAS_LISTS = re.compile(rf"(?<![<\w])((?:Array|Linked)?List|Vector){_OF_STRINGS}(?!\s*\[)")
_PYTHONS_OWN = {"set()": "set", "dict()": "dict", "{}": "dict", "[]": "list"}
_METHOD = r"(\w+)\s*\([^()]*\)[\w\s,.]*\{\}"


class WordStore(NamedTuple):
    """A class with a method that adds a word, and one that finds it."""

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


def _collection_in(code: str, own: set[str], kind: re.Pattern[str] = _JAVAS_STORES) -> str | None:
    return next((name for name in kind.findall(re.sub(r"\bimport\s[^;]*;", "", code)) if name not in own), None)


def _is_a_store(methods: set[str]) -> bool:
    return any(map(_ADDS.match, methods)) and any(map(_FINDS.match, methods))


def _java_stores(file: JavaFile, own: set[str]) -> Iterator[WordStore]:
    """One wraps Java's only if it has no nodes, table or buckets beside that."""
    classes = own.union(re.findall(r"\bclass\s+(\w+)", file.code))
    for name, outline in _outlines(file.code):
        heading, _, body = outline.partition("{")
        methods = set(re.findall(_METHOD, body))
        if _is_a_store(methods) and not re.search(r"\babstract\b", heading):
            fields = re.sub(rf"[^;{{}}]*(?:{_METHOD}|\bclass\b[^{{]*\{{\}})", "", body)
            has_table = re.search(r"(?<!char)(?<!boolean)(?<!\])\s*\[\s*\]|<[^<>;]*<", re.sub(r"\s+\[", "[", fields))
            has_own = has_table or classes.intersection(re.findall(r"\w+", fields))
            text = f"{heading} x;{fields}"
            wraps = None if has_own else _collection_in(text, classes) or _collection_in(text, classes, _JAVAS_LISTS)
            yield WordStore(file.package + name, methods >= _METHODS, wraps)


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
            text = ast.unparse(node)
            methods = set(re.findall(r"^    (?:def )?(\w+)(?:\(| =)", text, re.MULTILINE))
            if isinstance(node, ast.ClassDef) and _is_a_store(methods):
                yield WordStore(f"{file.relative_to(folder)}:{node.name}", methods >= _METHODS, _pythons_own(node))


def _pythons_own(store: ast.ClassDef) -> str | None:
    """The built-in collection that it is, or that is given each word whole and has only sets beside it."""
    text = ast.unparse(store)
    if parent := re.match(r"class \w+\((set|dict|list)\)", text):
        return parent[1]
    held = dict(re.findall(r"self\.(\w+)(?:: .+)? = (?!\d|True|False)(.*)", text))
    adding = re.search(rf"def (?:{_ADDS.pattern})\w*\(self, (\w+)", text)
    if not adding:
        return None
    for name, value in held.items():
        is_given_the_word = re.search(rf"self\.{name}(\[|\.(add|append|setdefault)\(|, ){adding[1]}[\]),]", text)
        # A set, such as one of prefixes, cannot hold nodes or buckets.
        if is_given_the_word and all(held[other] == "set()" for other in held if other != name):
            return _PYTHONS_OWN.get(value)
    return None
