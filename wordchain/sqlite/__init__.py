"""Django’s SQLite backend, with a lock around every write."""
