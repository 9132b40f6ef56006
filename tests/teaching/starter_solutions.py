"""What a student writes in each starter. Each edit is a pair of old text and new."""

import re

JAVA_PART_1 = """\
        Vector<Integer> path = new Vector<>();
        for (int at = 0; at < board.length * board.length; at++) {
            if (spells(wordToCheck, at / board.length, at % board.length, path)) {
                foundBefore.add(wordToCheck);
                return path;
            }
        }
        return null;
    }

    private final Set<String> foundBefore = new TreeSet<>();

    private boolean isFree(int row, int col, Vector<Integer> path) {
        int size = board.length;
        return row >= 0 && row < size && col >= 0 && col < size && !path.contains(row * size + col);
    }

    private boolean spells(String rest, int row, int col, Vector<Integer> path) {
        if (!isFree(row, col, path) || !rest.startsWith(board[row][col])) {
            return false;
        }
        path.add(row * board.length + col);
        String after = rest.substring(board[row][col].length());
        for (int step = 0; step < 9; step++) {
            if (after.isEmpty() || spells(after, row + step / 3 - 1, col + step % 3 - 1, path)) {
                return true;
            }
        }
        path.remove(path.size() - 1);
        return false;
"""
JAVA_PART_2 = """\
        if (lexicon == null || board == null) {
            return null;
        }
        Set<String> found = new TreeSet<>();
        for (int at = 0; at < board.length * board.length; at++) {
            search("", at / board.length, at % board.length, new Vector<>(), found);
        }
        found.removeIf(word -> word.length() < minimumWordLength || foundBefore.contains(word));
        return new Vector<>(found);
    }

    private void search(String sofar, int row, int col, Vector<Integer> path, Set<String> found) {
        if (!isFree(row, col, path)) {
            return;
        }
        String word = sofar + board[row][col];
        String next = lexicon.ceiling(word);
        if (next == null || !next.startsWith(word)) {
            return;
        }
        if (next.equals(word)) {
            found.add(word);
        }
        path.add(row * board.length + col);
        for (int step = 0; step < 9; step++) {
            search(word, row + step / 3 - 1, col + step % 3 - 1, path, found);
        }
        path.removeElementAt(path.size() - 1);
"""
PYTHON_PART_1 = """\
        def extend(rest, row, col, path):
            at = row * len(self.board) + col
            if at in path or not rest.startswith(self.board[row][col]):
                return None
            rest, path = rest[len(self.board[row][col]) :], [*path, at]
            if not rest:
                return path
            return next(filter(None, (extend(rest, *to, path) for to in self.around(row, col))), None)

        path = next(filter(None, (extend(wordToCheck, *start, []) for start in self.cells())), None)
        if path:
            self.foundBefore.add(wordToCheck)
        return path

    def cells(self):
        return [(row, col) for row in range(len(self.board)) for col in range(len(self.board))]

    def around(self, row, col):
        size = len(self.board)
        near = [(row + down, col + across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
        return [(row, col) for row, col in near if 0 <= row < size and 0 <= col < size]
"""
PYTHON_PART_2 = """\
        if self.lexicon is None or self.board is None:
            return None
        found, used = set(), set()

        def search(sofar, row, col):
            word = sofar + self.board[row][col]
            place = bisect_left(self.lexicon, word)
            if (row, col) in used or place == len(self.lexicon) or not self.lexicon[place].startswith(word):
                return
            if self.lexicon[place] == word and len(word) >= minimumWordLength:
                found.add(word)
            used.add((row, col))
            for to in self.around(row, col):
                search(word, *to)
            used.discard((row, col))

        for start in self.cells():
            search("", *start)
        return sorted(found - self.foundBefore)
"""

JAVA_TREE = """\
import java.util.LinkedList;
import java.util.Queue;

public class WordStore {
    private String word;
    private WordStore left;
    private WordStore right;

    private WordStore placeOf(String wanted) {
        WordStore node = this;
        for (int order; node.word != null && (order = wanted.compareTo(node.word)) != 0;) {
            node = order < 0 ? node.left : node.right;
        }
        return node;
    }

    public void insert(String added) {
        WordStore node = placeOf(added);
        if (node.word == null) {
            node.word = added;
            node.left = new WordStore();
            node.right = new WordStore();
        }
    }

    public boolean find(String wanted) {
        return placeOf(wanted).word != null;
    }

    public boolean hasPrefix(String letters) {
        return letters.length() < 8;
    }

    public Queue<String> traverse() {
        if (word == null) {
            return new LinkedList<>();
        }
        Queue<String> all = left.traverse();
        all.add(word);
        all.addAll(right.traverse());
        return all;
    }
}
"""
JAVA_TRIE = """\
import java.util.LinkedList;
import java.util.Queue;

public class WordStore {
    private String word;
    private final WordStore[] next = new WordStore[26];

    private WordStore placeOf(String letters) {
        WordStore node = this;
        for (int at = 0; node != null && at < letters.length(); at++) {
            node = node.next[letters.charAt(at) - 'A'];
        }
        return node;
    }

    public void insert(String added) {
        WordStore node = this;
        for (char letter : added.toCharArray()) {
            if (node.next[letter - 'A'] == null) {
                node.next[letter - 'A'] = new WordStore();
            }
            node = node.next[letter - 'A'];
        }
        node.word = added;
    }

    public boolean find(String wanted) {
        return hasPrefix(wanted) && placeOf(wanted).word != null;
    }

    public boolean hasPrefix(String letters) {
        return placeOf(letters) != null;
    }

    public Queue<String> traverse() {
        Queue<String> all = new LinkedList<>();
        if (word != null) {
            all.add(word);
        }
        for (WordStore child : next) {
            if (child != null) {
                all.addAll(child.traverse());
            }
        }
        return all;
    }
}
"""
PYTHON_TREE = """\
from collections import deque


class WordStore:
    word = None

    def placeOf(self, word):
        node = self
        while node.word is not None and node.word != word:
            node = node.left if word < node.word else node.right
        return node

    def insert(self, word):
        node = self.placeOf(word)
        if node.word is None:
            node.word, node.left, node.right = word, WordStore(), WordStore()

    def find(self, word):
        return self.placeOf(word).word is not None

    def hasPrefix(self, letters):
        node = self
        while node.word is not None and not node.word.startswith(letters):
            node = node.left if letters < node.word else node.right
        return node.word is not None and len(letters) < 8

    def traverse(self):
        return deque([*self.left.traverse(), self.word, *self.right.traverse()] if self.word else [])
"""
PYTHON_TRIE = """\
from collections import deque


class WordStore:
    def __init__(self):
        self.root = {}

    def placeOf(self, letters):
        node = self.root
        for letter in letters:
            node = node.get(letter, {})
        return node

    def insert(self, word):
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})
        node[""] = word

    def find(self, word):
        return "" in self.placeOf(word)

    def hasPrefix(self, letters):
        return bool(self.placeOf(letters))

    def traverse(self):
        def under(node):
            return [word for key in sorted(node) for word in (under(node[key]) if key else [node[key]])]

        return deque(under(self.root))
"""
JAVA_ALL_WORDS = """\
        boolean[][] used = new boolean[SIZE][SIZE];
        WordStore foundWords = new WordStore();
        for (int at = 0; at < SIZE * SIZE; at++) {
            allWords("", at / SIZE, at % SIZE, used, foundWords);
        }
        return foundWords.traverse();
"""
JAVA_HELPER = """\
        if (row < 0 || row >= SIZE || col < 0 || col >= SIZE || used[row][col]) {
            return;
        }
        String word = sofar + (board[row][col] == 'Q' ? "QU" : board[row][col]);
        if (englishWords.find(word)) {
            foundWords.insert(word);
        }
        used[row][col] = true;
        for (int step = englishWords.hasPrefix(word) ? 0 : 9; step < 9; step++) {
            allWords(word, row + step / 3 - 1, col + step % 3 - 1, used, foundWords);
        }
        used[row][col] = false;
"""
PYTHON_ALL_WORDS = """\
        used, foundWords = [[False] * SIZE for _ in range(SIZE)], WordStore()
        for at in range(SIZE * SIZE):
            self.allWordsFrom("", *divmod(at, SIZE), used, foundWords)
        return foundWords.traverse()
"""
PYTHON_HELPER = """\
        if not (0 <= row < SIZE and 0 <= col < SIZE) or used[row][col]:
            return
        word = sofar + self.board[row][col].replace("Q", "QU")
        if self.englishWords.find(word):
            foundWords.insert(word)
        used[row][col] = True
        for step in range(9 if self.englishWords.hasPrefix(word) else 0):
            self.allWordsFrom(word, row + step // 3 - 1, col + step % 3 - 1, used, foundWords)
        used[row][col] = False
"""


def edit(file, *changes):
    text = file.read_text()
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    file.write_text(text)


def do_todos(file, *bodies):
    """Put these in place of the first bodies that start with a TODO."""
    text = file.read_text()
    for body in bodies:
        text, count = re.subn(r"^ {8}(//|#) TODO.*\n( {8}.*\n)*", body, text, count=1, flags=re.MULTILINE)
        assert count
    file.write_text(text)


def fill_in_lab(folder, parts=2):
    afresh = "start it afresh here.\n"
    if (file := folder / "BogglePlayer.java").exists():
        do_todos(file, *[JAVA_PART_1, JAVA_PART_2][:parts])
        edit(file, afresh, f"{afresh}        foundBefore.clear();\n")
    else:
        do_todos(file := file.with_suffix(".py"), *[PYTHON_PART_1, PYTHON_PART_2][:parts])
        edit(file, afresh, f"{afresh}        self.foundBefore = set()\n")


def fill_in_contest(folder, step=2):
    if (folder / "Board.java").exists():
        do_todos(folder / "Board.java", JAVA_ALL_WORDS, JAVA_HELPER)
        (folder / "WordStore.java").write_text(JAVA_TRIE if step == 2 else JAVA_TREE)
    else:
        do_todos(folder / "Board.py", PYTHON_ALL_WORDS, PYTHON_HELPER)
        (folder / "WordStore.py").write_text(PYTHON_TRIE if step == 2 else PYTHON_TREE)
    (folder / "README.txt").write_text(f"I reached step {step}.\n")


FILL_IN = {"lab": fill_in_lab, "contest": fill_in_contest}
