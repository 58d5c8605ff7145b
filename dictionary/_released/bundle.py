import sys

from dictionary.compounds import bundle

sys.modules[__name__] = bundle
