import sys

from common.tables import reader

sys.modules[__name__] = reader
