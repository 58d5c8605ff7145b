import sys

from common.tables import writer

sys.modules[__name__] = writer
