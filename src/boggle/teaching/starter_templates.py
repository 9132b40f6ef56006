"""Where the starters' code lies. The starters copy it, and the grader tells it from a student's work."""

from pathlib import Path

STARTER_TEMPLATES = Path(__file__).with_name("starters") / "templates"  # by handout, and then by language
