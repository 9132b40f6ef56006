"""Rebuild the bundled definitions from Debian's `wordnet-base` package: build_definitions.py [FOLDER].

Each line is `word, part of speech, uses in WordNet's corpus, meaning`, or `word, part of speech, =, base form`
for an irregular form, split by tabs.
"""

import gzip
import re
import shutil
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

WORDNET = Path("/usr/share/wordnet")
NOTICE = Path("/usr/share/doc/wordnet-base/copyright")
DATA = Path(__file__).resolve().parent.parent / "src" / "boggle" / "data"

PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}  # each one's type digits in a sense key
OFFENSIVE_USES = r"\d+ 10 n \w\w (obscenity|ethnic_slur|disparagement) "


def lines_of(name: str) -> list[str]:
    """The licence at the top of a file is indented."""
    return [line for line in (WORDNET / name).read_text(encoding="utf-8").splitlines() if line[0] != " "]


def is_plain(word: str) -> bool:
    return re.fullmatch("[a-z]+", word) is not None


def first_meanings(part: str, offensive: list[str]) -> Iterator[tuple[str, str]]:
    """Each word's commonest sense in which it is not a proper name, and is not offensive if it has another."""
    synsets = {line[:8]: line for line in lines_of(f"data.{part}")}
    for line in lines_of(f"index.{part}"):
        word, _, count, *rest = line.split()
        senses = [synsets[offset] for offset in rest[-int(count) :]] if is_plain(word) else []
        senses = [sense for sense in senses if re.search(rf" {word}(\(\w+\))? [0-9a-f] ", sense.partition("|")[0])]
        senses.sort(key=lambda sense: any(f";u {use}" in sense for use in offensive))
        if senses:
            yield word, re.split(r'[;:,]? +"', senses[0].partition("| ")[2])[0].strip("; ").replace("`", "'")


def rows() -> Iterator[str]:
    offensive = [line[:8] for line in lines_of("data.noun") if re.match(OFFENSIVE_USES, line)]
    uses: Counter[tuple[str, str]] = Counter()
    for line in lines_of("cntlist.rev"):
        key, _, count = line.split()
        word, _, sense = key.partition("%")
        uses[word, sense[0]] += int(count)
    for part, digits in PARTS.items():
        for word, meaning in first_meanings(part, offensive):
            yield f"{word}\t{part}\t{sum(uses[word, digit] for digit in digits)}\t{meaning}\n"
        for form, base, *_ in map(str.split, lines_of(f"{part}.exc")):
            if is_plain(form) and is_plain(base):
                yield f"{form}\t{part}\t=\t{base}\n"


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else DATA
    if not WORDNET.exists():
        sys.exit("WordNet was not found. Install it with: apt-get install wordnet-base")
    (folder / "definitions.tsv.gz").write_bytes(gzip.compress("".join(sorted(rows())).encode(), mtime=0))
    shutil.copyfile(NOTICE, folder / "WordNet-NOTICE.txt")


if __name__ == "__main__":
    main()
