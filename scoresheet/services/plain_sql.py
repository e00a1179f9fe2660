"""For the small queries of every save, which the ORM takes much longer to write than to run."""

from typing import Any

from django.db import connection


def first_row(sql: str, *values: int | str) -> Any:
    """None if there is none."""
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return cursor.fetchone()
