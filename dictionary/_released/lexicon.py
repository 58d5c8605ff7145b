import sys

from dictionary.compounds import lexicon

sys.modules[__name__] = lexicon
