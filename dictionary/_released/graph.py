import sys

from dictionary.compounds import graph

sys.modules[__name__] = graph
