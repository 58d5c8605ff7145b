import sys

from puzzles.play import scheduled

sys.modules[__name__] = scheduled
