"""What plain javac compiles must build; and Princeton's and the contest's classes get the right marks."""

import json
import os
import subprocess

import pytest

from tests.support import boggle
from tests.teaching.grading import needs_java, put, verdicts
from tests.teaching.solvers import source

pytestmark = [pytest.mark.slow, needs_java]

SOLVER = source("BoggleSolver.java")
PRINTING = source("BoggleSolver.java", "System.out.println", "StdOut.println")
IMPORTING = f"import edu.princeton.cs.algs4.StdOut;\n{PRINTING}"
BOARD = """public class BoggleBoard {
  String[] parts;
  public BoggleBoard(String file) throws Exception {
    parts = new String(java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(file))).trim().split("\\\\s+");
  }
  public int rows() { return Integer.parseInt(parts[0]); }
  public int cols() { return Integer.parseInt(parts[1]); }
  public char getLetter(int r, int c) { return parts[2 + r * cols() + c].charAt(0); }
}"""
WRAPPER = """class Words {
  TreeSet<String> all = new TreeSet<>();
  void insert(String word) { all.add(word); }
  boolean find(String word) { return all.contains(word); }
  boolean starts(String prefix) { return !all.subSet(prefix, prefix + "~").isEmpty(); }
  Queue<String> traverse() { return new LinkedList<>(all); }
}"""
THROWS = "String[] arguments) {", "String[] arguments) throws Exception {"
READS_A_FILE = (
    *("String[] dictionary)", "String file) throws Exception"),
    *("Arrays.asList(dictionary)", "java.nio.file.Files.readAllLines(java.nio.file.Paths.get(file))"),
    *("BoggleSolver(arguments)", "BoggleSolver(arguments[1])", *THROWS),
)


def algs4(folder, package="package edu.princeton.cs.algs4;"):
    """A stand-in, with one of its classes."""
    put(folder, {"StdOut.java": f"{package} public class StdOut {{ public static void println(Object line) {{}} }}"})
    subprocess.run(["javac", "-d", folder / "classes", folder / "StdOut.java"], check=True)
    subprocess.run(["jar", "cf", folder / "algs4.jar", "-C", folder / "classes", "."], check=True)
    return folder / "algs4.jar"


def marks_of(everyone):
    return {name: each["marks"] for name, each in everyone.items()}


def test_what_plain_javac_compiles_builds(grade, tmp_path):
    files = {
        "renamed_17_BoggleSolver.java": f"\ufeff{SOLVER}",
        "helpers/BoggleSolver.java": source("BoggleSolver.java", "step < 9", "step < Steps.ALL"),
        "helpers/Helpers.java": "class Cell {} class Steps { static int ALL = 9; }",
        "helpers/BoggleGUI.java": "class BoggleGUI { does not compile }",
        "packages/src/game/BoggleSolver.java": "package game; import tools.*;" + SOLVER.replace("< 9", "< Steps.ALL"),
        "packages/src/tools/Steps.java": "package tools; public class Steps { public static int ALL = 9; }",
        "own board/BoggleSolver.java": source("BoggleSolver.java", *THROWS),
        "own board/BoggleBoard.java": BOARD,
        "course's board/BoggleSolver.java": SOLVER,
        "course's board/BoggleBoard.java": "import edu.princeton.cs.algs4.In; public class BoggleBoard { In file; }",
        "file name/BoggleSolver.java": source("BoggleSolver.java", *READS_A_FILE),
        "lift/BoggleSolver.java": IMPORTING,
        "lift/.lift/.keep": "",
    }
    room = put(tmp_path / "class", files)
    algs4(tmp_path / "library").rename(room / "lift/.lift/algs4.jar")
    everyone = grade(*room.iterdir())
    assert set(marks_of(everyone).values()) == {100}, {name: each["notes"] for name, each in everyone.items()}


@pytest.mark.parametrize("package", ["package edu.princeton.cs.algs4;", ""], ids=["new", "old"])
def test_either_algs4_serves_code_for_either(grade, tmp_path, package):
    algs4(tmp_path / "lib", package)
    room = put(tmp_path / "class", {"new/BoggleSolver.java": IMPORTING, "old/BoggleSolver.java": PRINTING})
    variables = os.environ | {"CLASSPATH": f".{os.pathsep}{'lib/*' if package else 'lib/algs4.jar'}"}
    assert marks_of(grade(*room.iterdir(), cwd=tmp_path, env=variables)) == {"new": 100, "old": 100}


def test_a_missing_algs4_is_the_teachers_error(cases, tmp_path):
    files = {"new/BoggleSolver.java": IMPORTING, "old/BoggleSolver.java": PRINTING, "plain/BoggleSolver.java": SOLVER}
    arguments = "grade", "--cases", cases, "--json", *put(tmp_path / "class", files).iterdir()
    result = boggle(*arguments)
    assert (result.returncode, "algs4.jar" in result.stderr, "'new', 'old'" in result.stderr) == (2, True, True)
    assert [each["name"] for each in json.loads(result.stdout)["submissions"]] == ["plain"]
    assert boggle(*arguments, "--with", algs4(tmp_path / "library")).returncode == 0


def test_the_labs_class_in_java(grade, tmp_path):
    chatty = source("BogglePlayer.java", "found.clear();", 'System.out.println("set");')
    looping = source(
        "BogglePlayer.java",
        'extend("", new Vector<>(), shortest);',
        "for (String w : lexicon) if (w.length() >= shortest && spell(w, new Vector<>())) found.add(w);",
    )
    files = {"right.java": f"package lab;\n{source('BogglePlayer.java')}", "chatty.java": chatty, "loop.java": looping}
    everyone = grade(*put(tmp_path / "class", files).iterdir())
    assert [everyone[name]["marks"] for name in ("right.java", "loop.java")] == [100, 0]
    assert (everyone["chatty.java"]["mistakes"], "debug" in everyone["chatty.java"]["notes"][0]) == (["keeps-state"], 1)


def test_princetons_class_in_python(grade, tmp_path):
    files = {"right.py": source("princeton.py"), "scores.py": source("princeton.py", "2, 3, 5", "2, 4, 5")}
    room = put(tmp_path / "class", files | {"none.py": "class Solver: pass"})
    everyone = grade(*room.iterdir(), "--with", put(tmp_path, {"solver.py": source("solver.py")}) / "solver.py")
    assert verdicts(everyone) == {"right.py": (4, []), "scores.py": (3, ["other"]), "none.py": (0, ["crash"])}
    assert everyone["scores.py"]["notes"] == ['the check scoreOf failed: scoreOf("DOGCAT") gave 4, and not 3']


def test_the_contest_is_judged_on_one_player(tmp_path):
    pruned, main = source("Board.java"), source("OnePlayer.java")
    wrapping = pruned[: pruned.index("class Words")] + WRAPPER
    renamed = (
        text.replace("Board", "Grid").replace("allWords", "all").replace("traverse", "list") for text in (pruned, main)
    )
    entries = {
        "step 1": (source("Board.java", "if (!englishWords.starts(sofar)) return;", ""), main),
        "step 2": (pruned, main),
        "renamed": renamed,
        "one line": (pruned, main.replace("println(word)", 'print(word + " (" + word.length() + " letters) ")')),
        "prints half": (pruned, main.replace("allWords())", "allWords()) if (word.length() != 4)")),
        "wraps": (wrapping, main),
        "broken": (wrapping, "public class OnePlayer { no }"),
    }
    files = {f"{name}/{number}.java": text for name, texts in entries.items() for number, text in enumerate(texts)}
    room = put(tmp_path / "class", files | {"step 2/README.txt": "A tree, pruned.", "no main/Board.java": pruned})
    result = boggle("grade", *room.iterdir(), "--words", "common", "--seed", 1, "--json", "--contest", "--rounds", 6)
    everyone = {each["name"]: each for each in json.loads(result.stdout)["submissions"]}
    right = dict.fromkeys(["step 2", "renamed", "one line", "no main"], 100)
    assert marks_of(everyone) == right | {"step 1": 70, "prints half": 80, "wraps": 60, "broken": 0}
    assert {name for name, each in everyone.items() if each["contest"]} == {*right, "step 1"}
    notes = {name: " ".join(each["notes"]) for name, each in everyone.items()}
    assert notes["step 2"] == ""
    assert {name for name in notes if "Java's own TreeSet" in notes[name]} == {"wraps", "broken"}
    assert "no README.txt" in notes["step 1"]


def test_an_entry_is_given_no_more_words_than_the_handout_promises(tmp_path):
    check = 'if (Files.readAllLines(Paths.get("american-english")).size() > 64117) throw new Error("full");'
    sized = source("Board.java", "Random random", f"{check} Random random")
    entry = put(tmp_path / "entry", {"Board.java": sized, "OnePlayer.java": source("OnePlayer.java")})
    assert "100 of 100 marks" in boggle("grade", entry, "--seed", 1).stdout


def test_an_entry_is_given_the_list_where_it_looks_for_it(tmp_path):
    def reading(path, own_copy=None):
        board = source("Board.java", '"american-english"', path)
        return {"Board.java": board, "OnePlayer.java": source("OnePlayer.java")} | (own_copy or {})

    entries = {
        "eclipse": reading('"src/american-english"'),
        "windows": reading(r'"src\\american-english.txt"'),
        "above": reading('"../american-english"'),
        "in parts": reading('"src", "american-english"'),
        "from the top": reading('System.getProperty("user.dir") + "/src/american-english"'),
        "own copy": reading('"da" + "ta", "american-english"', {"data/american-english": "zebra\nant\n"}),
        "resource": reading('Board.class.getResource("american-english").getPath()'),
        "prepared": reading('"american-english.txt"', {"american-english.txt": "ZEBRA\nANT\n"}),
    }
    entries["prepared"]["Board.java"] = entries["prepared"]["Board.java"].replace("word.toUpperCase()", "word")
    for name, files in entries.items():
        put(tmp_path / name, files)
    result = boggle("grade", *(tmp_path / name for name in entries), "--words", "common", "--seed", 1, "--json")
    assert {each["name"]: each["marks"] for each in json.loads(result.stdout)["submissions"]} == dict.fromkeys(
        entries, 100
    )


def test_the_one_file_that_was_edited_may_be_saved_as_text(tmp_path):
    files = {"Board.java.txt": source("Board.java"), "OnePlayer.java": source("OnePlayer.java")}
    assert (
        "100 of 100 marks" in boggle("grade", put(tmp_path / "entry", files), "--words", "common", "--seed", 1).stdout
    )
