"""How words are shown, where that is not how they are matched."""


def spellings_by_key(keys: str, spellings: str) -> dict[str, str]:
    """The spellings that differ from their keys. Of several that fold together, the first in the list is shown.

    The two texts have a line each for each entry.
    """
    if spellings == keys:
        return {}
    first = dict(zip(reversed(keys.split()), reversed(spellings.split()), strict=True))
    return {key: spelling for key, spelling in first.items() if key != spelling}
