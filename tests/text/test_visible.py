"""Which titles are taken, wherever one is given."""

import json

import pytest

from boggle import Rules
from boggle.errors import BoggleError
from boggle.workshop import puzzle_sheet
from boggle.workshop.puzzles.themes import tidy_title

SEEN = [
    "Règles\xa0: CM2",
    "Règles\u202f!",
    "Family \U0001f468\u200d\U0001f469\u200d\U0001f467",
    "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "\U0001fae9",  # newer than Python 3.13
    "می\u200cخواهم",
    "חוקים\u200f!",
    "家族\u3000ルール",
    "Haus\xadregeln",
]


def rules_with(key, text):
    escaped = "".join(f"\\U{ord(character):08x}" for character in text)
    return Rules.parse(f'{key} = "{escaped}"')


@pytest.mark.parametrize("key", ["title", "about"])
@pytest.mark.parametrize("title", SEEN, ids=json.dumps)
def test_rules_take_any_title_that_can_be_seen(key, title):
    rules = rules_with(key, title)
    assert getattr(rules, key) == title
    assert Rules.from_text(rules.text) == rules


@pytest.mark.parametrize("title", SEEN, ids=json.dumps)
def test_so_does_the_name_of_their_file(title):
    assert Rules.parse("min_length = 4", file=f"{title}.toml").title == title


@pytest.mark.parametrize("title", ["a\nb", "a\x1bb", "a\x85b", "a\u2028b", "a\u202eb", "a\u2067b", "\u200d", "\xa0"])
def test_rules_refuse_controls_and_a_title_that_shows_nothing(title):
    with pytest.raises(BoggleError, match="title must be"):
        rules_with("title", title)


def test_an_unseen_character_does_not_pass_rules_off_as_a_preset():
    assert rules_with("title", "Classic\u200b").title.endswith("(own)")


def test_no_override_reaches_a_sheet(english):
    assert tidy_title("a\u202eb\nc") == "ab c"
    assert "<h1>ab</h1>" in puzzle_sheet(english.solve("cats"), english.rules, title="a\u202eb")
