import sys

from puzzles.schedule import lookup

sys.modules[__name__] = lookup
