import sys

from common.tables import limits

sys.modules[__name__] = limits
