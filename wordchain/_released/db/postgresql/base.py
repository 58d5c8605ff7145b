from selectors import DefaultSelector

from django.db.backends.postgresql import base

from wordchain._released.db import RunsPrepared

Selector = DefaultSelector


class DatabaseWrapper(RunsPrepared, base.DatabaseWrapper):
    pass
