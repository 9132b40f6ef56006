"""The English in which people head, sign and annotate their lists."""

import re

_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun"
_MONTHS = (
    "january february march april may june july august september october november december "
    "jan feb mar apr jun jul aug sep sept oct nov dec"
)
_OF_LISTS = "boggle word words list lists answers entries letter letters found long longer short more extra bonus new"
_OF_SENTENCES = (
    "i i'm i've my mine our me you your here here's these this is are was the of for from and with by got "
    "maybe also unsure sorry thanks hi hello ok like"
)

_NUMBERED = "round game total score points week year class grade age page table team"
_FIELDS = "name player pupil student class team teacher date subject from to by"

# A number after one of these is a part of a heading, and after any other word, that word's points.
NUMBERED = frozenset(_NUMBERED.split())
# What follows one of these and a colon is not a list.
FIELDS = frozenset(_FIELDS.split())
HEADING_WORDS = NUMBERED | FIELDS | frozenset(f"{_WEEKDAYS} {_MONTHS} {_OF_LISTS} {_OF_SENTENCES}".split())

_COUNT = r"(?:\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten)"

# No run of entries reads like these, wherever they stand.
SET_PHRASE = re.compile(
    r"(?<![\w'’])(?:"
    r"(?:here (?:is|are) )?(?:my|our|\w{1,40}['’]s) "
    r"(?:word list|list|words|answers|\w{1,20} (?:list|words|answers)(?! ?,? ?\w))"
    rf"|{_COUNT}[- ]letter (?:words|ones)|not (?:too )?sure(?: about| of)?|sent from my \w+"
    r"|(?:checked|marked) by(?: (?:mrs?|ms|miss)\.?)? \w+"
    r")\b:?",
    re.IGNORECASE,
)
# These are headings when they stand alone.
TALLY = re.compile(rf"\W*(?:{_COUNT}\+?[- ](?:letters?|words|points)|(?:round|game) (?!\d){_COUNT})\W*", re.IGNORECASE)

DATE = re.compile(r"(?<!\d)\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}")
_TIME = r"\d{1,2}[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?m\.?)?"
# What a chat puts before a message that is copied from it.
CHAT_STAMP = re.compile(
    rf"\W{{0,3}}?(?:\[[^\]]{{0,20}}{_TIME}[^\]]{{0,20}}\]|{DATE.pattern},? {_TIME}(?: [-–])?) ?"
    r"(?P<sender>[^:\d][^:]{0,40}|\+[\d ()-]{5,20}):",
    re.IGNORECASE,
)

_LABEL = re.compile(r"(?P<sender>[^\W\d_]{2,20}(?: [^\W\d_]{1,20})?):")


def name_label(line: str) -> re.Match[str] | None:
    """The start of a line such as "Ann: lap, tin", if it may be a person's name."""
    label = _LABEL.match(line)
    parts = label["sender"].split() if label else []
    return label if all(part[0].isupper() and part.casefold() not in HEADING_WORDS for part in parts) else None
