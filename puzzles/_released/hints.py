import sys

from puzzles.rules import hints

sys.modules[__name__] = hints
