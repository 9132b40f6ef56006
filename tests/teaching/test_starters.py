"""The starters, as a teacher writes them and as a student then fills them in."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from boggle.board.dice import DiceSet
from boggle.compat import contest, lab
from boggle.compat.java_random import JavaRandom
from boggle.rules import Rules
from boggle.teaching.grader.handouts.contest import remarks_on
from boggle.teaching.grader.running.sources import find_source
from boggle.teaching.mistakes import MISTAKES
from boggle.teaching.starters import files
from tests.support import assert_refused, boggle, built_once, table
from tests.teaching.starter_solutions import FILL_IN, edit, fill_in_contest, fill_in_lab

needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="there is no JDK")
slow = pytest.mark.slow
each_language = pytest.mark.parametrize("language", ["python", pytest.param("java", marks=needs_java)])
each_handout = pytest.mark.parametrize("handout", files.HANDOUTS)
SUFFIX = {"java": ".java", "python": ".py"}


@pytest.fixture
def starter(tmp_path, tmp_path_factory):
    """Gives a new copy of a starter with the default list."""

    def copy(handout, language, name="student-a"):
        def write(folder):
            assert boggle("starter", handout, folder, "--in", language).returncode == 0

        return shutil.copytree(built_once(tmp_path_factory, f"starter-{handout}-{language}", write), tmp_path / name)

    return copy


def compile_in(folder, *flags):
    sources = sorted(file.name for file in folder.glob("*.java"))
    ran = subprocess.run(["javac", *flags, *sources], cwd=folder, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")


def run(folder, program, *args, stdin="", encoding="UTF-8"):
    """As a student runs it, with no boggle-kit in sight."""
    if (folder / f"{program}.java").exists():
        if not list(folder.glob("*.class")):
            compile_in(folder)
        command = ["java", f"-Dfile.encoding={encoding}", f"-Dstdout.encoding={encoding}", program]
    else:
        command = [sys.executable, "-S", "-B", f"{program.replace('SelfCheck', 'self_check')}.py"]
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | {"PYTHONIOENCODING": encoding}
    how = {"cwd": folder, "env": env, "input": stdin, "capture_output": True, "encoding": "utf-8", "timeout": 600}
    return subprocess.run([*command, *map(str, args)], **how)


def self_check(folder, title=None):
    """Its exit status, and its report on one line. With a title, only the last check that has it is run."""
    checks = re.findall(r"^check\t.*", (folder / "self-check.txt").read_text(), re.MULTILINE)
    numbers = [number for number, line in enumerate(checks, 1) if title and title in line]
    assert numbers or not title
    for file in folder.glob("*.class"):
        file.unlink()
    ran = run(folder, "SelfCheck", *numbers[-1:])
    return ran.returncode, " ".join(ran.stdout.split())


def assert_fails(folder, title, *parts):
    status, report = self_check(folder, title)
    assert status == 1, report
    for part in parts:
        assert part in report


# The command


def test_the_list_is_plain_filtered_and_amended(tmp_path, write):
    words = write("Cat\ncafé\nshit\ndog\nox\nпёс\n", "words.txt")
    flags = "--words", words, "--add-words", write("emu", "add.txt"), "--ban-words", write("ox", "ban.txt")
    ran = boggle("starter", "lab", tmp_path / "a", *flags)
    assert "left out 1 word with letters beyond a to z" in ran.stderr
    assert (tmp_path / "a/dict.txt").read_text().split() == ["cafe", "cat", "dog", "emu"]
    assert not (tmp_path / "a/WORDS-NOTICE.txt").exists()
    assert "NOTICE" not in (tmp_path / "a/README.md").read_text()
    boggle("starter", "contest", tmp_path / "b", *flags, "--unfiltered")
    assert "shit" in (tmp_path / "b/american-english").read_text().split()


def test_a_list_with_no_plain_word_is_refused(tmp_path, write):
    assert_refused(boggle("starter", "lab", tmp_path / "a", "--words", write("пёс\nкот\n")), "a to z")
    assert not (tmp_path / "a").exists()


def test_nothing_is_written_over_or_beside_a_students_work(tmp_path, write):
    words, work = write("cat\n"), write("mine", "WordStore.java")
    assert_refused(boggle("starter", "contest", tmp_path, "--words", words), "already has 'WordStore.java'")
    assert_refused(boggle("starter", "contest", work, "--words", words), "cannot make the folder")
    assert work.read_text() == "mine"
    assert set(tmp_path.iterdir()) == {words, work}


@pytest.mark.parametrize("suffix", ["java/{}.java", "python/{}.py.in"])
def test_the_templates_have_the_projects_dice_and_custom_board(suffix):
    def strings(handout, name, after):
        text = (files.STARTER_TEMPLATES / handout / suffix.format(name)).read_text()
        return re.findall(r'"(\w+)"', re.search(rf'{after}.*?[\[{{]\s+(".*?)[\]}}]', text, re.DOTALL)[1])

    for handout, name in ("lab", "BoggleGUI"), ("contest", "Board"):
        dice = DiceSet.load(Rules.named(handout).dice).dice
        assert strings(handout, name, "DICE") == ["".join(face[0] for face in die).upper() for die in dice]
    assert strings("lab", "BogglePlayer", r"getCustomBoard\(") == lab.BogglePlayer().getCustomBoard()


@slow
@each_handout
@each_language
def test_a_starter_as_it_is_handed_out(starter, handout, language):
    folder = starter(handout, language)
    assert all(file.read_bytes().isascii() for file in folder.iterdir() if "NOTICE" not in file.name)
    assert "Kevin Atkinson" in (folder / "WORDS-NOTICE.txt").read_text("utf-8")
    assert not (folder / "README.txt").exists()
    words = (folder / ("dict.txt" if handout == "lab" else "american-english")).read_text().split()
    assert len(words) > 100_000
    assert (words == sorted(words)) == (handout == "lab")
    if language == "java":
        compile_in(folder, "--release", "8", "-Xlint:all,-options")


# The contest's programs


@slow
@each_language
def test_a_seed_rolls_the_projects_board(starter, language):
    folder = starter("contest", language)
    (folder / "american-english").write_text("cat\n")
    known = {int(row["seed"]): row["board"] for row in table("contest_seeds.tsv")}
    for seed in *known, 2**63 - 1, -(2**63):
        shown = run(folder, "OnePlayer", seed).stdout
        assert shown.startswith(f"{contest.Board(seed, ['cat'])}\n\n0 points\n")
        letters = "".join(re.findall("[A-Z]", shown)).lower()
        assert letters == known.get(seed, str(contest.roll(JavaRandom(seed))).replace("qu", "q")).replace("/", "")
    assert run(folder, "OnePlayer", 0, encoding="US-ASCII").stdout.startswith("+-----------+\n| T QuO T E |\n")
    assert run(folder, "OnePlayer", "ten").returncode == 2


@slow
@each_language
def test_the_contests_programs_once_they_are_filled_in(starter, language):
    fill_in_contest(folder := starter("contest", language))
    *ours, seconds = run(folder, "OnePlayer", 10).stdout.splitlines()
    assert ours == boggle("one-player", 10, cwd=folder).stdout.splitlines()[:-1]
    assert re.fullmatch(r"\d+\.\d{3} seconds", seconds)
    game = run(folder, "TwoPlayers", 0, stdin="quote\nQuote\nzebra\nit's\n\ntore\n").stdout
    for part in "already have QUOTE", "ZEBRA is not", "A to Z", "You scored 2: QUOTE\n", "The computer wins":
        assert part in game


# The self-check and the grader


def graded(folder, handout):
    (submission,) = json.loads(boggle("grade", folder, "--rules", handout, "--json").stdout)["submissions"]
    return submission


@slow
@each_handout
@each_language
def test_a_starter_earns_nothing_until_it_is_filled_in_and_then_full_marks(starter, handout, language):
    folder = starter(handout, language)
    assert graded(folder, handout)["marks"] == 0
    assert_fails(folder, None, "FAILED", "It missed")
    FILL_IN[handout](folder)
    status, report = self_check(folder)
    assert (status, "FAILED" in report, "not tried" in report) == (0, False, False), report
    if handout == "lab":  # this file is handed in alone
        folder = folder / f"BogglePlayer{SUFFIX[language]}"
    marked = graded(folder, handout)
    assert marked["marks"] == marked["out_of"] > 0, marked
    assert marked["passed"] == marked["total"]


@slow
@needs_java
def test_a_store_of_capitals_is_told_of_its_own_fault_and_not_of_small_letters(starter):
    folder = starter("contest", "java")
    fill_in_contest(folder)
    edit(folder / "WordStore.java", "all.add(word);", "all.add(word); return all;")
    assert graded(folder, "contest")["failed"]["word-store"].endswith("traverse gave ant, cat, dog, zebra")


@slow
def test_the_contest_is_marked_on_the_work_and_not_on_a_starter_above_it(starter):
    folder = starter("contest", "python")
    fill_in_contest(starter("contest", "python", "student-a/mine"))
    assert find_source(folder).file.as_posix() == "mine/OnePlayer.py"


@slow
@each_language
def test_part_1_passes_alone(starter, language):
    fill_in_lab(folder := starter("lab", language), parts=1)
    status, report = self_check(folder)
    part_1, part_2 = report.split("Part 2")
    assert (status, "FAILED" in part_1, " ok " in part_2) == (1, False, False)


@slow
@each_language
def test_a_plain_tree_passes_step_1_but_not_step_2(starter, language):
    fill_in_contest(folder := starter("contest", language), step=1)
    status, report = self_check(folder)
    assert (status, report.count("FAILED")) == (1, 1)
    assert re.search("Step 2.* FAILED .* still running", report)


@slow
@pytest.mark.parametrize(
    ("step", "change"),
    [(1, [" and len(letters) < 8", ""]), (2, ["return bool(", "return len(letters) < 8 and bool("])],
    ids=["a pruned tree with no cap", "a trie with the cap"],
)
def test_either_improvement_passes_step_2(starter, step, change):
    fill_in_contest(folder := starter("contest", "python"), step)
    edit(folder / "WordStore.py", *change)
    status, report = self_check(folder, "Step 2")
    assert status == 0, report


@slow
@each_language
def test_the_contests_check_survives_renaming_and_an_old_store(starter, language):
    folder, suffix = starter("contest", language), SUFFIX[language]
    skeleton = (folder / f"WordStore{suffix}").read_text()
    fill_in_contest(folder)

    def renamed(text):
        return re.sub(r"\bBoard\b", "Grid", text.replace("WordStore", "Trie"))

    for name in "WordStore", "Board", "OnePlayer", "TwoPlayers":
        (folder / f"{name}{suffix}").rename(file := folder / renamed(f"{name}{suffix}"))
        file.write_text(renamed(file.read_text()))
    (folder / f"WordStore{suffix}").write_text(skeleton)
    status, report = self_check(folder)
    assert (status, "not tried" in report) == (0, False), report


BOUNDS = "0 <= row < size and 0 <= col < size"
RECORD = "                found.add(word)\n"
LAB_MISTAKES = {
    "wraps-edges": [BOUNDS, "-size <= row < size and -size <= col < size"],
    "reuses-dice": ["(row, col) in used or ", ""],
    "no-diagonals": ["if down or across", "if abs(down + across) == 1"],
    "never-unmarks": ["used.discard((row, col))", "pass"],
    "stops-at-word": [RECORD, f"{RECORD}                return\n"],
    "qu-as-q": ["sofar + self.board[row][col]", "sofar + self.board[row][col][0]"],
    "length-in-dice": ["len(word) >= minimum", "len(used) + 1 >= minimum"],
    "length-cap": ["in used or", "in used or len(word) > 8 or"],
    "no-minimum": [" and len(word) >= minimumWordLength", ""],
    "duplicates": ["set(), set()", "[], set()", "found.add", "found.append", "found - self.foundBefore", "found"],
    "keeps-state": ["= set(), set()", "= vars(self).setdefault('found', set()), set()"],
}


@slow
@pytest.mark.parametrize("mistake", LAB_MISTAKES)
def test_the_labs_check_names_a_mistake(starter, mistake):
    fill_in_lab(folder := starter("lab", "python"))
    edit(folder / "BogglePlayer.py", *LAB_MISTAKES[mistake])
    assert_fails(folder, "small boards", MISTAKES[mistake].meaning)


CONTEST_MISTAKES = {
    "wraps-edges": ["0 <= row < SIZE and 0 <= col", "-SIZE <= row < SIZE and -SIZE <= col"],
    "reuses-dice": ["used[row][col] = True", "pass"],
    "no-diagonals": [
        "range(9 if self.englishWords.hasPrefix(word) else 0)",
        "range(1, 9 * self.englishWords.hasPrefix(word), 2)",
    ],
    "stops-at-word": ["foundWords.insert(word)", "return foundWords.insert(word)"],
    "qu-as-q": ['.replace("Q", "QU")', ""],
    "length-cap": ["if self.englishWords.find(word)", "if len(word) < 8 and self.englishWords.find(word)"],
}


@slow
@pytest.mark.parametrize("mistake", CONTEST_MISTAKES)
def test_the_contests_check_names_a_mistake(starter, mistake):
    fill_in_contest(folder := starter("contest", "python"))
    edit(folder / "Board.py", *CONTEST_MISTAKES[mistake])
    assert_fails(folder, "finds the words", MISTAKES[mistake].meaning)


JAVA_SEARCH = "        Set<String> found = new TreeSet<>();\n"
PYTHON_SEARCH = "        found, used = set(), set()\n"
# The check, what it must say, and the edit in Java and in Python.
LAB_FAULTS = {
    "a named mistake": (
        "small boards",
        "uses a die twice",
        [
            "path.add(row * board.length + col);\n        for",
            "path.add(-1);\n        for",
        ],
        LAB_MISTAKES["reuses-dice"],
    ),
    "a backward path": (
        "along a row",
        'that spells "tac"',
        ["return path;", "java.util.Collections.reverse(path); return path;"],
        ["        return path\n\n    def cells", "        return path[::-1]\n\n    def cells"],
    ),
    "a die twice in a path": (
        "what is not",
        "it should give",
        [" && !path.contains(row * size + col)", ""],
        ["at in path or ", ""],
    ),
    "no null": (
        "gives no list",
        "before buildLexicon and setBoard",
        ["lexicon == null || board == null", "false"],
        ["self.lexicon is None or self.board is None", "False"],
    ),
    "found before": (
        "leaves out",
        "already found",
        ["foundBefore.add(wordToCheck)", ""],
        ["self.foundBefore.add(wordToCheck)", "pass"],
    ),
    "a loop over the lexicon": (
        "each word of the lexicon",
        "times as long",
        [
            JAVA_SEARCH,
            f"{JAVA_SEARCH}for (String word : lexicon) if (isOnBoard(word) != null) foundBefore.remove(word);",
        ],
        [
            PYTHON_SEARCH,
            "        return [w for w in self.lexicon if len(w) >= minimumWordLength and self.isOnBoard(w)]\n",
        ],
    ),
    "an exception": (
        "small boards",
        "at BogglePlayer.",
        ["col < size &&", "col <= size &&"],
        ["col < size]", "col <= size]"],
    ),
    "an exit": (
        "small boards",
        "xit",
        [JAVA_SEARCH, f"{JAVA_SEARCH}System.exit(0);"],
        [PYTHON_SEARCH, "        raise SystemExit(0)\n"],
    ),
}


@slow
@each_language
@pytest.mark.parametrize("fault", LAB_FAULTS)
def test_the_labs_check_explains_a_fault(starter, language, fault):
    title, message, in_java, in_python = LAB_FAULTS[fault]
    fill_in_lab(folder := starter("lab", language))
    edit(folder / f"BogglePlayer{SUFFIX[language]}", *(in_java if language == "java" else in_python))
    assert_fails(folder, title, message)


@slow
@each_language
def test_an_exception_gets_no_advice_that_is_meant_for_a_wrong_answer(starter, language):
    fill_in_lab(folder := starter("lab", language))
    edit(folder / f"BogglePlayer{SUFFIX[language]}", "col < size", "col <= size")
    _, report = self_check(folder, "eight directions")
    assert "stopped with" in report
    assert MISTAKES["no-diagonals"].advice not in report


@slow
def test_the_check_of_backing_up_catches_marks_that_are_cleared_only_at_each_start(starter):
    fill_in_lab(folder := starter("lab", "python"))
    changes = (
        "at in path or ",
        "at in tried or ",
        "            if not rest:",
        "            tried.add(at)\n            if not rest:",
    )
    changes += "row * len(self.board) + col\n", "row * len(self.board) + col\n            path or tried.clear()\n"
    edit(folder / "BogglePlayer.py", *changes, "        def extend", "        tried = set()\n\n        def extend")
    assert_fails(folder, "backs up", MISTAKES["never-unmarks"].advice)


# Programs that the grader gives full marks: the edit in Java and in Python.
LAB_STYLES = {
    "a pass over the lexicon at each call": (
        [JAVA_SEARCH, f"{JAVA_SEARCH}lexicon = new TreeSet<>(new Vector<>(lexicon));"],
        [PYTHON_SEARCH, f"{PYTHON_SEARCH}        self.lexicon = sorted(set(self.lexicon))\n"],
    ),
    "words in capitals": (
        ["(found);", "(java.util.Arrays.asList(found.stream().map(String::toUpperCase).toArray(String[]::new)));"],
        ["sorted(found - self.foundBefore)", "sorted(map(str.upper, found - self.foundBefore))"],
    ),
    "the size from the constructor": (
        ["this();", "side = rows; } int side; {", "int size = board.length;", "int size = side;"],
        ["self.board = None", "self.board, self.side = None, rows", "size = len(self.board)", "size = self.side"],
    ),
}


@slow
@each_language
@pytest.mark.parametrize("style", LAB_STYLES)
def test_the_labs_check_passes_another_right_style(starter, language, style):
    fill_in_lab(folder := starter("lab", language))
    edit(folder / f"BogglePlayer{SUFFIX[language]}", *LAB_STYLES[style][language == "python"])
    status, report = self_check(folder)
    assert status == 0, report


@slow
@each_language
@pytest.mark.parametrize(
    ("handout", "file", "before"), [("lab", "BogglePlayer", "TODO (part 1)"), ("contest", "Board", "TODO: make the")]
)
def test_the_check_outlives_an_endless_loop(starter, language, handout, file, before):
    folder = starter(handout, language)
    loop = "\n        while (Math.abs(1) > 0) {} //" if language == "java" else "\n        while True: pass #"
    edit(folder / f"{file}{SUFFIX[language]}", before, loop)
    edit(folder / "self-check.txt", *(["row\t10\t", "row\t1\t"] if handout == "lab" else ["\t120\t", "\t1\t"]))
    assert_fails(folder, None, "did not finish in 1 seconds", "not run", "passed.")
    if handout == "lab":  # the contest's program runs apart from its check
        line = 1 + (folder / f"{file}{SUFFIX[language]}").read_text().split("while")[0].count("\n")
        assert_fails(folder, "along a row", f"at {file}{SUFFIX[language]}, line {line} ")


@slow
@each_language
def test_the_contests_check_of_the_store_the_list_and_the_readme(starter, language):
    folder = starter("contest", language)
    if language == "java":
        changes = "// TODO: add your", "java.util.Set<String> all = new java.util.TreeSet<>(); //"
        changes += "insert(String word) {", "insert(String word) { all.add(word);"
    else:
        changes = "# TODO: add your", "self.all = set()  #", 'already here."""', 'already here."""; self.all.add(word)'
    edit(folder / f"WordStore{SUFFIX[language]}", *changes)
    (folder / "american-english").write_text("cat\n")
    assert_fails(folder, None, "FAILED it is your own", "has been changed", "README.txt is missing", "MOON")


@slow
@needs_java
def test_the_check_will_not_run_on_stale_classes(starter):
    compile_in(folder := starter("lab", "java"))
    os.utime(folder / "BogglePlayer.class", (0, 0))
    assert_refused(run(folder, "SelfCheck"), "javac *.java")


# The lab's game


@slow
@each_language
def test_the_game_says_why_it_cannot_start(starter, language):
    folder = starter("lab", language)
    for args, cause in ([], "cannot open a window"), (["none.txt"], "Cannot read"), (["dict.txt", "x"], "MINLENGTH"):
        ran = run(folder, "BoggleGUI", *args)
        assert ran.returncode
        assert cause in ran.stderr or "needs tkinter" in ran.stderr
        assert len(ran.stderr.splitlines()) == 1


def test_the_starters_own_readme_is_not_the_students(tmp_path):
    boggle("starter", "contest", tmp_path, "--in", "python", "--words", "everyday")
    assert "no README.txt" in " ".join(remarks_on(tmp_path, find_source(tmp_path)))
    (tmp_path / "Readme.TXT").write_text("I used a trie.")
    assert list(remarks_on(tmp_path, find_source(tmp_path))) == []
