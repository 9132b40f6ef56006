"""What the two models were trained to see. A change here needs new models."""

from string import ascii_lowercase

from boggle.board import BLOCKED
from boggle.board.faces import DIGRAPHS

LETTER_FACES = (*ascii_lowercase, *sorted(DIGRAPHS))
UNKNOWN = "unknown"  # a die or tile that shows something else: a digit, an accent, a sign or another pair of letters
NOTHING = "nothing"  # no die or tile
LABELS = (*LETTER_FACES, BLOCKED, UNKNOWN, NOTHING)
TURNS = 4  # quarter turns clockwise from upright
CASES = 2  # capitals, and then lower case

# The pitch of a grid is the distance between the centres of its cells.
LEAST_PITCH = 13  # in pixels, for the finder
MOST_PITCH = 42
FINDER_BLOCK = 16  # the finder's picture is a whole number of these each way
PATCH = 48  # the side of the square in which the reader sees one cell
