import sys

from dictionary.compounds import refusals

sys.modules[__name__] = refusals
