import sys

from common.tables import workbook

sys.modules[__name__] = workbook
