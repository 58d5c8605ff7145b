import sys

from puzzles.play import histories

sys.modules[__name__] = histories
