import sys

from dictionary.compounds import entries

sys.modules[__name__] = entries
