import sys

from dictionary.compounds import editing

sys.modules[__name__] = editing
