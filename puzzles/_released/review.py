import sys

from puzzles.play import review

sys.modules[__name__] = review
