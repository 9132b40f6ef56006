"""Collects the strings of the page and the service, to write or check the translations. It needs Node."""

import ast
import json
import re
import subprocess
import sys
import tomllib
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po, write_po

from boggle.lexicon import packs
from boggle.text.strings import PLACE

ROOT = Path(__file__).resolve().parent.parent
_LITERALS = {"t": 1, "tn": 2, "translatable": 1}  # how many each function takes
_SHOWN_KEYS = {"rules": ["title", "about"], "languages": ["name"]}  # of the files in each folder of data


class Use(NamedTuple):
    file: str
    line: int
    strings: list[str]  # one, or a singular and a plural; none if the call was not given literals
    values: set[str] | None = None  # the places that the call fills, where that is known


def uses_in(root: Path) -> list[Use]:
    package = root / "src/boggle"
    page = [path for part in ("src", "worker") for path in sorted((root / "page" / part).rglob("*.ts*"))]
    names = [path.relative_to(root).as_posix() for path in page if ".test." not in path.name]
    command = ["node", str(ROOT / "page/collect-strings.js"), *names]
    uses = [Use(**call) for call in json.loads(subprocess.check_output(command, cwd=root))]
    for path in sorted(package.rglob("*.py")):
        uses += _uses_in_python(path.relative_to(root).as_posix(), path.read_text(encoding="utf-8"))
    for folder, keys in _SHOWN_KEYS.items():
        for path in sorted(package.glob(f"data/{folder}/*.toml")):
            data = tomllib.loads(path.read_text(encoding="utf-8"))
            uses += [Use(path.relative_to(root).as_posix(), 1, [data[key]]) for key in keys if key in data]
    return uses


def _uses_in_python(file: str, source: str) -> Iterator[Use]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: call.lineno):
        if isinstance(call.func, ast.Name) and (count := _LITERALS.get(name := call.func.id)):
            given = [each.value for each in call.args[:count] if isinstance(each, ast.Constant)]
            strings = [text for text in given if isinstance(text, str)]
            values = {str(keyword.arg) for keyword in call.keywords} | ({"count"} if name == "tn" else set())
            yield Use(
                file, call.lineno, strings if len(strings) == count else [], None if name == "translatable" else values
            )


def template_of(uses: list[Use]) -> Catalog:
    """Each string, with the files that have it. Their lines are left out, or every edit would change each .po."""
    template = Catalog(project="boggle-kit", fuzzy=False)
    for use in uses:
        if use.strings:
            template.add(tuple(use.strings) if use.strings[1:] else use.strings[0], locations=[(use.file, 0)])
    return template


def faults_in_source(uses: list[Use]) -> Iterator[str]:
    plurals: dict[str, str] = {}
    for file, line, strings, values in uses:
        if not strings:
            yield f"{file}:{line}: the call is not given a literal, so its string cannot be collected"
        elif values is not None and (unfilled := _places(*strings) - values):
            yield f"{file}:{line}: nothing fills {{{min(unfilled)}}}"
        elif strings[1:] and plurals.setdefault(strings[0], strings[1]) != strings[1]:
            yield f"{file}:{line}: {strings[0]!r} has another plural elsewhere"


def faults_in_translation(path: Path, template: Catalog) -> Iterator[str]:
    translation = _read(path)
    for wanted in list(template)[1:]:  # the first is the header
        english = _forms(wanted.id)
        found = translation.get(english[0])
        if not found or found.fuzzy or found.id != wanted.id or not all(_forms(found.string)):
            yield f"{path.name} lacks {english[0]!r}"
            continue
        # A plural form may leave its count to be understood.
        spare = {"count"} if wanted.pluralizable else set()
        for form in _forms(found.string):
            if _places(form) | spare != _places(*english) | spare:
                yield f"{path.name}: the places of {form!r} differ from those of {english[-1]!r}"


def updated(path: Path, template: Catalog) -> Catalog:
    """The file's translation, or a new one, with today's strings. One whose English has changed is marked fuzzy."""
    translation = _read(path) if path.exists() else _new(Locale.parse(path.stem.replace("-", "_")))
    translation.update(template, update_creation_date=False)
    return translation


def write(path: Path, translation: Catalog) -> None:
    for message in translation:
        message.flags.discard("python-format")  # Babel takes "{share}% of" for one
    path.parent.mkdir(exist_ok=True)
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        write_po(file, translation, width=120, include_lineno=False, ignore_obsolete=True)
    draft.replace(path)


def _new(locale: Locale) -> Catalog:
    comment = f"# boggle-kit in {locale.english_name}. Say here who or what made this translation."
    return Catalog(locale, project="boggle-kit", header_comment=comment, fuzzy=False)


def _read(path: Path) -> Catalog:
    with path.open("rb") as file:
        try:
            return read_po(file, abort_invalid=True)
        except (PoFileError, ValueError) as error:
            sys.exit(f"{path} cannot be read: {error}")


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _places(*texts: str) -> set[str]:
    return {name for text in texts for name in re.findall(PLACE, text)}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="TAG", help="such as fr or pt-BR; by default, all")
    parser.add_argument("--check", action="store_true", help="write nothing, and exit 1 if anything is amiss")
    parser.add_argument("--folder", type=Path, default=Path(packs.FOLDER), help="it has a folder for each language")
    asked = parser.parse_args()

    uses = uses_in(ROOT)
    template = template_of(uses)
    faults = list(faults_in_source(uses))
    named = [asked.folder / tag.partition("-")[0] / f"{tag}.po" for tag in asked.languages]
    for path in named or sorted(asked.folder.glob("*/*.po")):
        if asked.check:
            faults += faults_in_translation(path, template) if path.exists() else [f"there is no {path}"]
            continue
        try:
            write(path, updated(path, template))
        except (UnknownLocaleError, ValueError):
            sys.exit(f"{path.stem!r} is not a language's tag; give one such as fr or pt-BR")
        print(f"{path}: {len(list(faults_in_translation(path, template)))} of {len(template)} strings need work")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
