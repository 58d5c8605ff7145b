import sys

from puzzles.schedule import upkeep

sys.modules[__name__] = upkeep
