MAX_BYTES = 20 * 1024 * 1024
MAX_ROWS = 500_000
TOO_BIG = "The file is larger than 20 MB. Split it into smaller files."


class TableError(Exception):
    """Its message tells the file's owner what is wrong and what to do."""
