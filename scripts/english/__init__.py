"""Builds the bundled English data. `build_english.py` runs it, and docs/words.md describes it."""
