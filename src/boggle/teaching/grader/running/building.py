"""Builds a student's class, with the driver that calls it. What plain javac compiles must build here too."""

import glob
import os
import re
import shutil
import sys
import zipfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from boggle.errors import BoggleError
from boggle.teaching.grader.intake.submissions import UnrunnableError, files_in
from boggle.teaching.grader.running.sources import JavaFile, Source, files_used, java_files

DRIVERS = Path(__file__).with_name("drivers")
_OURS = ".boggle"  # the folder, in the student's, for what we add
_SOURCES, CLASSES = Path(_OURS, "sources"), Path(_OURS, "classes")
_JAVAC = "javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Duser.language=en", "-nowarn", "-proc:none"
_JAVA = "java", "-XX:+UseSerialGC", "-Xss8m"  # for a tall tree; each thread's stack counts against the memory
_ALGS4 = "edu.princeton.cs.algs4"
_FROM_OLD_ALGS4 = re.compile(r"symbol: +\w+ (Std\w+|In|Out|Bag|SET|TST|TrieSET|TrieST|Stopwatch)$", re.MULTILINE)

Build = Callable[[list[str]], str]  # it runs a command in the folder, and gives its errors, or "" if it worked


class MissingToolError(BoggleError):
    """The teacher has not supplied something that a submission needs. That earns the student no zero."""


class Built(NamedTuple):
    """Commands, to be run in the student's folder or a copy of it."""

    driver: list[str]  # it takes the name of a script, or - for standard input
    program: list[str]  # the class's own main


def tools() -> list[Path]:
    """The programs that the drivers run on."""
    return [Path(sys.executable), *(Path(path) for path in map(shutil.which, ("java", "javac")) if path)]


def class_path() -> list[Path]:
    """CLASSPATH as it reads from here, so that it means the same in a student's folder. Only "." stays theirs."""
    entries: list[Path] = []
    for entry in map(Path, filter(None, os.environ.get("CLASSPATH", "").split(os.pathsep))):
        if entry.name == "*":
            jars = glob.glob(os.path.join(glob.escape(os.path.abspath(entry.parent)), "*.[jJ][aA][rR]"))
            entries += map(Path, sorted(jars))
        else:
            entries.append(Path(os.path.abspath(entry)) if entry.exists() and entry != Path() else entry)
    return entries


def prepare(folder: Path, source: Source, build: Build) -> Built:
    """Raises UnrunnableError with the compiler's errors, or MissingToolError."""
    try:
        (folder / _OURS).mkdir()  # a build could have left a link there, to have us write elsewhere
    except OSError as error:
        raise UnrunnableError(f"the driver cannot be added: {error.strerror}") from None
    if source.is_java:
        return _JavaBuild(folder, source, build).built()
    shutil.copy(DRIVERS / "driver.py", folder / _OURS)
    driver = [sys.executable, f"{_OURS}/driver.py", str(source.file), source.class_name]
    return Built(driver, [sys.executable, f".{os.sep}{source.file}"])


class _JavaBuild:
    def __init__(self, folder: Path, source: Source, build: Build) -> None:
        if not shutil.which("javac"):
            raise MissingToolError("Java needs a JDK: `sudo apt-get install default-jdk-headless` on Debian and Ubuntu")
        self._folder, self._source, self._build = folder, source, build
        jars = [file.relative_to(folder) for file in files_in(folder) if file.suffix.lower() == ".jar"]
        libraries = [*jars, *(path for path in class_path() if path.is_absolute())]
        self._class_path = os.pathsep.join(map(str, [CLASSES, *libraries]))
        self._libraries = [folder / path for path in libraries]

    def built(self) -> Built:
        files = java_files(self._folder, self._source)
        is_princetons = self._source.handout == "princeton"
        has_own_board = any("BoggleBoard" in file.classes for file in files)
        errors = self._errors_in(files if has_own_board or not is_princetons else _with_our_board(files))
        # Their copy of the course's own class may need algs4, where their solver does not.
        if is_princetons and has_own_board and "BoggleBoard.java:" in errors:
            errors = self._errors_in(_with_our_board(files))
        wants_algs4 = f"package {_ALGS4} does not" in errors or (is_princetons and _FROM_OLD_ALGS4.search(errors))
        if wants_algs4 and not self._algs4():
            raise MissingToolError("Princeton's algs4.jar is needed; give it with --with, or on CLASSPATH")
        if errors:
            raise UnrunnableError(f"the build failed: {errors.replace(f'{_SOURCES}{os.sep}', '')}")
        java, name = [*_JAVA, "-cp", self._class_path], files[0].package + self._source.class_name
        return Built([*java, "BoggleDriver", name], [*java, name])

    def _errors_in(self, files: list[JavaFile]) -> str:
        errors = self._compile(files)
        if errors and (adapted := [_for_this_algs4(file, files, self._algs4()) for file in files]) != files:
            return self._compile(adapted) and errors
        return errors

    def _compile(self, files: list[JavaFile]) -> str:
        sources = self._folder / _SOURCES
        shutil.rmtree(sources, ignore_errors=True)
        driver = JavaFile.read(DRIVERS / "BoggleDriver.java")
        for file in *files, driver:
            (sources / file.place).parent.mkdir(parents=True, exist_ok=True)
            (sources / file.place).write_text(file.text, encoding="utf-8")
        # javac finds a class by its file's name. It must be told of a file that is needed for some other class.
        main, *used = files_used(files)
        wanted = main.wants.union(*(file.wants for file in used))
        named = [main, driver, *(file for file in used if wanted.intersection(file.classes) - {file.place.stem})]
        paths = "-d", str(CLASSES), "-cp", self._class_path, "-sourcepath", str(_SOURCES), "-Xprefer:source"
        (self._folder / CLASSES).mkdir(exist_ok=True)
        return self._build([*_JAVAC, "-encoding", "UTF-8", *paths, *(str(_SOURCES / file.place) for file in named)])

    def _algs4(self) -> dict[str, str]:
        """The whole name of each of its classes. The old algs4.jar had them in no package."""
        for library in self._libraries:
            with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(library) as jar:
                classes = [name[:-6].replace("/", ".") for name in jar.namelist() if name.endswith(".class")]
                if {"TST", "StdOut", f"{_ALGS4}.TST", f"{_ALGS4}.StdOut"}.intersection(classes):
                    return {name.removeprefix(f"{_ALGS4}."): name for name in classes}
        return {}


def _with_our_board(files: list[JavaFile]) -> list[JavaFile]:
    """With a BoggleBoard that needs no library, in the solver's package."""
    board = JavaFile.read(DRIVERS / "BoggleBoard.java")
    package = f"package {files[0].package[:-1]}; " if files[0].package else ""
    others = [file for file in files[1:] if "BoggleBoard" not in file.classes]
    return [files[0], *others, replace(board, text=package + board.text)]


def _for_this_algs4(file: JavaFile, files: list[JavaFile], algs4: dict[str, str]) -> JavaFile:
    """Code that was written for the old algs4, made to suit the new one, or the reverse. No line moves."""
    if not algs4:
        return file
    if not any(name.startswith(_ALGS4) for name in algs4.values()):
        return replace(file, text=re.sub(rf"import +{re.escape(_ALGS4)}\.[\w*]+ *;", "", file.text))
    if _ALGS4 in file.code or file.package:
        return file
    taken = re.findall(r"\bimport\s+[\w.]+\.(\w+)\s*;", file.code)
    names = file.wants.intersection(algs4).difference(taken, *(other.classes for other in files))
    return replace(file, text="".join(f"import {algs4[name]}; " for name in sorted(names)) + file.text)
