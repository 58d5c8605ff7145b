import sys

from puzzles.rules import generator

sys.modules[__name__] = generator
