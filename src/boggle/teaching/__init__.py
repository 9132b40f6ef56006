"""For teachers: the mistakes that students make, boards that catch them, the search step by step, and the grader."""

from pathlib import Path

STARTER_TEMPLATES = Path(__file__).with_name("starters") / "templates"  # by handout, and then by language
