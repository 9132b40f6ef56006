"""Whether the contest's store is the student's own, from the code alone."""

import pytest

from boggle.teaching.grader.handouts.contest import remarks_on
from boggle.teaching.grader.running.sources import find_source
from tests.teaching.grading import put

RULE = "asks for a store"


def remarks(folder, files):
    put(folder, files | {"README.txt": "Mine."})
    return " ".join(remarks_on(folder, find_source(folder)))


@pytest.mark.parametrize(
    ("fields", "is_borrowed"),
    [
        ("private final Set<String> words = new HashSet<>();", True),
        ("HashMap words = new HashMap();", True),
        ("java.util.Map<String, Boolean> words;", True),
        ("ArrayList<String> words; char[][] board;", True),
        ("class Node { Map<Character, Node> next; } Node root; Set<String> vowels;", False),
        ("Map<String, Store> children; boolean ends;", False),
        ("LinkedList<String>[] buckets;", False),
        ("List<List<String>> buckets;", False),
        ("String[] slots; List<String> inOrder;", False),
    ],
)
def test_a_store_in_java(tmp_path, fields, is_borrowed):
    store = f"class Store {{ {fields} void add(String word) {{}} boolean contains(String word) {{ return true; }} }}"
    assert (
        RULE in remarks(tmp_path, {"OnePlayer.java": "class OnePlayer { Store s; }", "Store.java": store})
    ) == is_borrowed


def test_a_set_of_javas_with_no_store_beside_it(tmp_path):
    assert RULE in remarks(tmp_path, {"OnePlayer.java": "class OnePlayer { TreeSet<String> englishWords; }"})


@pytest.mark.parametrize(
    ("held", "adding", "is_borrowed"),
    [
        ("set()", "self.words.add(word)", True),
        ("{}", "self.words[word] = True", True),
        ("{}", "for end in range(9): self.words[word[:end]] = False\n  self.words[word] = True", True),
        ("[]", "bisect.insort(self.words, word)", True),
        ("[]", "self.words.insert(self.place_of(word), word)", False),
        ("set()\n  self.prefixes = set()", "self.words.add(word)\n  self.prefixes.add(word[:2])", True),
        ("set()\n  self.root = {}", "self.words.add(word)", False),
        ("{}\n  self.prefixes = set()", "for letter in word: pass", False),
        ("{}", "for letter in word: pass", False),
        ("[]", "self.words[hash(word) % 99].append(word)", False),
    ],
)
def test_a_store_in_python(tmp_path, held, adding, is_borrowed):
    methods = f"__init__(self):\n  self.words = {held}", f"insert(self, word):\n  {adding}", "find(self, word): pass"
    store = "class Store:" + "".join(f"\n def {method}" for method in methods)
    assert (RULE in remarks(tmp_path, {"OnePlayer.py": store})) == is_borrowed
