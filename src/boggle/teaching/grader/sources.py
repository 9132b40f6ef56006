"""Finds a handout's class among a student's files, and says how to build it and to run a driver on it."""

import os
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from boggle.errors import BoggleError
from boggle.teaching.grader.submissions import UnrunnableError, files_in

DRIVERS = Path(__file__).with_name("drivers")
# In this order, since a solution to either of the first two may have a class called Board as well.
CLASS_NAMES = {"lab": "BogglePlayer", "princeton": "BoggleSolver", "contest": "Board"}
_OURS = ".boggle"  # the folder, in the student's, for what we add


@dataclass(frozen=True)
class Source:
    interface: str
    file: Path  # from the student's folder

    @property
    def is_java(self) -> bool:
        return self.file.suffix == ".java"


def find_source(folder: Path) -> Source:
    """Raises UnrunnableError if the folder has none of the classes."""
    texts = {file: _code_in(file) for file in files_in(folder) if file.suffix in (".java", ".py")}
    for interface, name in CLASS_NAMES.items():
        files = [file for file, text in texts.items() if re.search(rf"^[\w ]*\bclass {name}\b", text, re.MULTILINE)]
        if files:
            # A copy such as "Board (1).java", or one in a folder of backups, comes after the plain one.
            best = min(files, key=lambda file: (file.stem.lower() != name.lower(), len(file.parts)))
            return Source(interface, best.relative_to(folder))
    names = " or ".join(CLASS_NAMES.values())
    raise UnrunnableError(f"the submission has no Java or Python class called {names}; any other program needs --run")


def tools() -> list[Path]:
    """The programs that the drivers run on."""
    return [Path(sys.executable), *(Path(path) for path in map(shutil.which, ("java", "javac")) if path)]


def make_room(folder: Path) -> None:
    """Make the folder for what we add. A build could have left a link there, to have us write elsewhere."""
    try:
        (folder / _OURS).mkdir()
    except OSError as error:
        raise UnrunnableError(f"the driver cannot be added: {error.strerror}") from None


def prepare_python(folder: Path, source: Source) -> list[str]:
    """The command that starts the driver, in that folder or a copy of it."""
    shutil.copy(DRIVERS / "driver.py", folder / _OURS)
    return [sys.executable, f"{_OURS}/driver.py", source.interface, str(source.file)]


def prepare_java(folder: Path, source: Source) -> tuple[list[str], list[str]]:
    """The command that compiles the class with what it uses, and the one that then starts the driver."""
    if not shutil.which("javac"):
        raise BoggleError("marking Java needs a JDK: `sudo apt-get install default-jdk-headless` on Debian and Ubuntu")
    sources = Path(_OURS, "sources")
    others = sorted((file for file in files_in(folder) if file.suffix == ".java"), key=lambda file: -len(file.parts))
    for file in *others, folder / source.file:  # the later wins a name
        place = folder / sources / _place_of(file)
        place.parent.mkdir(parents=True, exist_ok=True)
        # A file from Windows may start with a mark, or have a comment in another encoding. javac takes neither.
        place.write_text(_text_of(file), encoding="utf-8")
    ours = ["BoggleDriver.java", *(["BoggleBoard.java"] if source.interface == "princeton" else [])]
    for name in ours:
        shutil.copy(DRIVERS / name, folder / sources)

    main = _place_of(folder / source.file)
    class_name = ".".join([*main.parent.parts, CLASS_NAMES[source.interface]])
    classes = f"{_OURS}/classes"
    jars = [str(file.relative_to(folder)) for file in files_in(folder) if file.suffix == ".jar"]
    class_path = os.pathsep.join([classes, *jars, *filter(None, [os.environ.get("CLASSPATH")])])
    quick_start = "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"
    build = ["javac", *quick_start, "-nowarn", "-proc:none", "-Xprefer:source", "-encoding", "UTF-8", "-d", classes]
    build += ["-cp", class_path, "-sourcepath", str(sources), *(str(sources / name) for name in (str(main), *ours))]
    return build, ["java", "-XX:+UseSerialGC", "-cp", class_path, "BoggleDriver", source.interface, class_name]


def _text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig", errors="replace")


def _code_in(file: Path) -> str:
    """The text, less Java's comments."""
    return (
        re.sub(r"/\*.*?\*/|//[^\n]*", "", _text_of(file), flags=re.DOTALL) if file.suffix == ".java" else _text_of(file)
    )


def _place_of(file: Path) -> Path:
    """Where javac looks for the file's class. A course's site often changes a file's name."""
    code = _code_in(file)
    package = re.search(r"^\s*package\s+([\w.]+)", code, re.MULTILINE)
    names = re.findall(r"^(public\s+)?(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+)", code, re.MULTILINE)
    _, name = min(names, key=lambda found: (not found[0], found[1] != file.stem), default=("", file.stem))
    return Path(*(package[1].split(".") if package else []), f"{name}.java")
