import sys

from common import downloads

sys.modules[__name__] = downloads
