import sys

from common.tables import dates

sys.modules[__name__] = dates
