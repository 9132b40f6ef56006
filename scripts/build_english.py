"""Rebuild the bundled English list from Debian's `scowl` package: build_english.py [FOLDER]."""

import re
import shutil
import sys
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
DATA = Path(__file__).resolve().parent.parent / "src" / "boggle" / "data"

# Shared, American and British spellings, and their accepted variants (axe and ax, doughnut and donut).
SPELLINGS = [
    "english",
    "american",
    "british",
    "british_z",
    "variant_1",
    "variant_2",
    "british_variant_1",
    "british_variant_2",
]
HIGHEST_LEVEL = 80


def lowest_levels() -> dict[str, int]:
    levels: dict[str, int] = {}
    for spelling in SPELLINGS:
        for file in SCOWL.glob(f"{spelling}-words.*"):
            level = int(file.suffix[1:])
            if level <= HIGHEST_LEVEL:
                for word in re.findall(r"^[a-z]+$", file.read_text(encoding="utf-8"), re.MULTILINE):
                    levels[word] = min(level, levels.get(word, level))
    return levels


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else DATA
    levels = lowest_levels()
    if not levels:
        sys.exit("No SCOWL lists found. Install them with: apt-get install scowl")
    words = sorted(levels)
    (folder / "english.txt").write_text("".join(f"{word}\n" for word in words), newline="\n")
    (folder / "english-levels.bin").write_bytes(bytes(levels[word] for word in words))
    shutil.copyfile(NOTICE, folder / "SCOWL-NOTICE.txt")
    print(f"{len(words):,} words")


if __name__ == "__main__":
    main()
