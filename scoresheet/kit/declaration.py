from typing import Any


def declaration() -> dict[str, Any]:
    return {}
