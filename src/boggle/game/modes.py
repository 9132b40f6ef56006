"""The games whose aim is a set of required words. They have no opponent, and any other word is a bonus."""

from enum import StrEnum


class Mode(StrEnum):
    FIND_ALL = "find-all"
    DRILL = "drill"

    @property
    def label(self) -> str:
        return "Find them all" if self is Mode.FIND_ALL else "Drill"
