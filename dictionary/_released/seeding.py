import sys

from dictionary.compounds import seeding

sys.modules[__name__] = seeding
