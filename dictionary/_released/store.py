import sys

from dictionary.compounds import store

sys.modules[__name__] = store
