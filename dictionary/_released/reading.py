import sys

from dictionary.compounds import reading

sys.modules[__name__] = reading
