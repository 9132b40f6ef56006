"""The contest's two word stores, written to be read. docs/handouts.md compares them.

Neither recurses, so no word and no order of insertion can overflow the stack.
Below, L is the length of the word in hand, and n is the number of words stored.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Protocol, TypeVar

__all__ = ["SearchTree", "Trie", "WordSet"]


Place = TypeVar("Place")


class Prefixes(Protocol[Place]):
    """What a search needs of a word store. A *place* stands for a prefix, so no step need start again."""

    def start(self) -> Place: ...
    def follow(self, place: Place, letters: str) -> Place | None: ...
    def ends_word(self, place: Place) -> bool: ...


class WordSet(Prefixes[Place], Protocol[Place]):
    """A word store."""

    def insert(self, word: str) -> None: ...
    def find(self, word: str) -> bool: ...
    def has_prefix(self, prefix: str) -> bool: ...
    def traverse(self) -> deque[str]: ...


_TrieNode = dict[str, "_TrieNode"]
_END = ""  # no letter is empty, so this key can mark the end of a word
_NOTHING: _TrieNode = {}  # shared, and never changed


class Trie:
    """A tree with a letter on each edge. Words that start alike share the start of a path."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self._root: _TrieNode = {}
        for word in words:
            self.insert(word)

    def insert(self, word: str) -> None:
        """Add the word, unless it is there. O(L)."""
        node = self._root
        for letter in word:
            node = node.setdefault(letter, {})
        node[_END] = _NOTHING

    def find(self, word: str) -> bool:
        """Whether the word is stored. O(L)."""
        return self.ends_word(self.follow(self._root, word) or _NOTHING)

    def has_prefix(self, prefix: str) -> bool:
        """Whether any stored word starts with the prefix, or is it. O(L)."""
        return self.follow(self._root, prefix) is not None

    def discard(self, word: str) -> None:
        """Remove the word, if it is there, and each prefix that no other word needs. O(L)."""
        if not self.find(word):
            return
        nodes = [self._root]
        for letter in word:
            nodes.append(nodes[-1][letter])
        for node, key in zip(reversed(nodes), [_END, *reversed(word)], strict=True):
            del node[key]
            if node:
                break

    def traverse(self) -> deque[str]:
        """Every word, sorted. Linear in the letters stored."""
        words: deque[str] = deque()
        pending = [("", self._root)]
        while pending:
            prefix, node = pending.pop()
            if _END in node:
                words.append(prefix)
            pending += [(prefix + letter, node[letter]) for letter in sorted(node, reverse=True) if letter != _END]
        return words

    def start(self) -> _TrieNode:
        return self._root

    def follow(self, place: _TrieNode, letters: str) -> _TrieNode | None:
        """The place after these further letters, or None if no word goes that way. O(1) a letter."""
        for letter in letters:
            if letter not in place:
                return None
            place = place[letter]
        return place or None

    def ends_word(self, place: _TrieNode) -> bool:
        return _END in place


class _TreeNode:
    __slots__ = ("after", "before", "word")

    def __init__(self, word: str) -> None:
        self.word = word
        self.before: _TreeNode | None = None
        self.after: _TreeNode | None = None


class SearchTree:
    """A plain binary search tree. It never rebalances, so its height h depends on the order of insertion."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        """Start with these words, inserted middle first, which makes h about log2(n)."""
        self._root: _TreeNode | None = None
        for word in _middle_first(sorted(set(words))):
            self.insert(word)

    def insert(self, word: str) -> None:
        """Add the word, unless it is there. O(h) comparisons."""
        node = self._root = self._root or _TreeNode(word)
        while word != node.word:
            if word < node.word:
                node.before = node.before or _TreeNode(word)
                node = node.before
            else:
                node.after = node.after or _TreeNode(word)
                node = node.after

    def find(self, word: str) -> bool:
        """Whether the word is stored. O(h) comparisons."""
        node = self._root
        while node and word != node.word:
            node = node.before if word < node.word else node.after
        return node is not None

    def has_prefix(self, prefix: str) -> bool:
        """Whether any stored word starts with the prefix, or is it. O(h) comparisons.

        Such words sort together, straight after the prefix, so the way down to it passes one of them.
        """
        node = self._root
        while node and not node.word.startswith(prefix):
            node = node.before if prefix < node.word else node.after
        return node is not None

    def traverse(self) -> deque[str]:
        """Every word, sorted. O(n)."""
        words: deque[str] = deque()
        ancestors: list[_TreeNode] = []
        node = self._root
        while node or ancestors:
            while node:
                ancestors.append(node)
                node = node.before
            node = ancestors.pop()
            words.append(node.word)
            node = node.after
        return words

    def start(self) -> str:
        return ""

    def follow(self, place: str, letters: str) -> str | None:
        """A tree has no node for a prefix, so a place is the prefix itself, and each step starts at the root."""
        return place + letters if self.has_prefix(place + letters) else None

    def ends_word(self, place: str) -> bool:
        return self.find(place)


def _middle_first(words: list[str]) -> Iterator[str]:
    """The middle word, then the middles of the two halves, and so on."""
    spans = deque([(0, len(words))])
    while spans:
        start, end = spans.popleft()
        if start < end:
            middle = (start + end) // 2
            yield words[middle]
            spans += [(start, middle), (middle + 1, end)]
