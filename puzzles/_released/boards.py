import sys

from puzzles.play import boards

sys.modules[__name__] = boards
