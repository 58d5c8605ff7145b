import sys

from common.tables import text

sys.modules[__name__] = text
