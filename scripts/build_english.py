"""Rebuild the bundled English words, their levels and their meanings: build_english.py [FOLDER].

It needs Debian's `scowl` and `wordnet-base`, npm, and `wordfreq`, which the `test` extra has.
"""

import gzip
import lzma
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from english import sources
from english.everyday import everyday_words
from english.meanings import Dictionary
from english.words import word_levels

from boggle.lexicon import BUNDLED, COMMON_LEVEL
from boggle.lexicon.everyday import EVERYDAY
from boggle.lexicon.first_release import CHANGES_FILE, changes_for

DATA = Path(__file__).resolve().parent.parent / "src" / "boggle" / "data"


def as_lines(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else DATA
    sources.check_installed()
    listed = sources.word_list()
    levels = word_levels(listed.words)
    dictionary = Dictionary(levels)
    everyday = everyday_words(levels, dictionary)
    if unlisted := everyday - levels.keys():
        sys.exit(f"These are labelled as everyday, and are not in the list: {' '.join(sorted(unlisted))}")
    # SCOWL is old enough to hold "online" and "website" rare.
    levels |= {word: min(levels[word], COMMON_LEVEL) for word in everyday}
    meanings = ("\t".join([word, *row]) for word in levels for row in dictionary.rows(word))
    lists = {name: {word for word in levels if levels[word] <= highest} for name, highest in BUNDLED.items()}
    changes = changes_for(lists | {EVERYDAY: everyday})  # it reads the bundled lists, so it comes before any writing

    (folder / "english.txt").write_bytes(as_lines(levels))
    (folder / "english-levels.bin").write_bytes(bytes(levels.values()))
    (folder / "everyday.txt").write_bytes(as_lines(sorted(everyday)))
    (folder / "definitions.tsv.xz").write_bytes(lzma.compress(as_lines(meanings)))
    (folder / CHANGES_FILE).write_bytes(gzip.compress(as_lines(changes), mtime=0))
    (folder / "word-list-NOTICE.txt").write_bytes(as_lines([f"npm's {sources.WORD_LIST}\n", listed.licence.strip()]))
    for name, notice in sources.DEBIAN_NOTICES.items():
        shutil.copyfile(notice, folder / name)
    print(f"{len(levels):,} words, of which {len(everyday):,} are everyday")


if __name__ == "__main__":
    main()
