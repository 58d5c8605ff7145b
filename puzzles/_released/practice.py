import sys

from puzzles.play import practice

sys.modules[__name__] = practice
