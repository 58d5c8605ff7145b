import sys

from common import fields

sys.modules[__name__] = fields
