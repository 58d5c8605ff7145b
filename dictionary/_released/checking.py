import sys

from dictionary.compounds import checking

sys.modules[__name__] = checking
