from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle.wordsets import SearchTree, Trie

STRINGS = st.lists(st.text("abÉ \0", max_size=4))


@pytest.mark.parametrize("structure", [Trie, SearchTree])
@given(STRINGS, STRINGS, STRINGS)
def test_it_behaves_as_a_set(structure, first, later, probes):
    store = structure(first)
    for word in later:
        store.insert(word)
    words = {*first, *later}
    assert store.traverse() == deque(sorted(words))
    for probe in [*probes, *words]:
        assert store.find(probe) == (probe in words)
        assert store.has_prefix(probe) == any(word.startswith(probe) for word in words)


@given(STRINGS, STRINGS)
def test_discard_leaves_no_dead_prefix(words, unwanted):
    trie = Trie(words)
    for word in unwanted + words[::2]:
        trie.discard(word)
    assert trie._root == Trie(set(words) - {*unwanted, *words[::2]})._root


@pytest.mark.parametrize("structure", [Trie, SearchTree])
def test_sorted_input_overflows_no_stack(structure):
    words = [f"{number:04}" for number in range(3000)] + ["z" * 20_000]
    store = structure()
    for word in words:
        store.insert(word)
    assert list(store.traverse()) == words


def test_a_dictionary_makes_a_shallow_tree():
    def height(node):
        return 1 + max(height(node.before), height(node.after)) if node else 0

    assert height(SearchTree(f"{number:04}" for number in range(4000))._root) == 12
