import sys

from puzzles import timezones

sys.modules[__name__] = timezones
