from wordchain._released.db import RunsPrepared
from wordchain.sqlite import base

Cursor = PreparedCursor = base.Cursor


class DatabaseWrapper(RunsPrepared, base.DatabaseWrapper):
    pass
