import sys

from dictionary.compounds import redis_set

sys.modules[__name__] = redis_set
