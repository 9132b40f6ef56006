"""Words that lead to each other. This goes by spelling alone, as a player's eye does: HAT leads to HATED."""

ENDINGS = "s", "ed", "er", "ing", "est"
_SHORTEST_STEM = 3
_VOWELS = "aeiou"


def with_endings(stem: str) -> dict[str, str]:
    """Each English word that the stem might make, with the one of ENDINGS that makes it."""
    if len(stem) < _SHORTEST_STEM:
        return {}
    return {base + ending: ending for ending in ENDINGS for base in _bases(stem, ending)}


def _bases(stem: str, ending: str) -> list[str]:
    """The ways in which the stem may be spelt before the ending."""
    changes_y = stem[-1] == "y" and stem[-2] not in _VOWELS
    if ending == "s":
        takes_e = stem.endswith(("s", "x", "z", "ch", "sh", "o"))
        return [stem, *([stem + "e"] if takes_e else []), *([stem[:-1] + "ie"] if changes_y else [])]
    if stem[-1] == "e":
        return [stem[:-1], *([stem] if ending == "ing" else [])]
    if changes_y and ending != "ing":
        return [stem[:-1] + "i"]
    may_double = stem[-1] not in _VOWELS and stem[-2] in _VOWELS
    return [stem, *([stem + stem[-1]] if may_double else [])]


def letters_of(word: str) -> str:
    """What a word's anagrams share."""
    return "".join(sorted(word))
