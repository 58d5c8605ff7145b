import sys

from common import bulk

sys.modules[__name__] = bulk
