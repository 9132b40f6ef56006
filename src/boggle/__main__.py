import sys

from boggle.cli import program

sys.exit(program())
