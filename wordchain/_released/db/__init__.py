from typing import Any


class RunsPrepared:
    def run_prepared(self: Any, sql: str, values: list[Any]) -> list[Any]:
        with self.cursor() as cursor:
            cursor.execute(sql, values)
            return list(cursor.fetchall()) if cursor.description else []
