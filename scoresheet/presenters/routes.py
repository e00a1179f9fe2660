"""The addresses of one match. Reversing one is slow, and every save needs several."""

from functools import lru_cache

from django.urls import reverse

_ANY_KEY = "any-key"


class Routes(dict[str, str]):
    """By the name of the route: a template writes `board.routes.undo`."""

    def __init__(self, uid: str) -> None:
        self._uid = uid
        self._deal = reverse("correct_deal", args=[uid, _ANY_KEY]).rpartition(_ANY_KEY)

    def __missing__(self, name: str) -> str:
        return self.setdefault(name, reverse(name, args=[self._uid]))

    def of_deal(self, key: str) -> str:
        before, _, after = self._deal
        return f"{before}{key}{after}"


@lru_cache(maxsize=1024)
def routes_of(uid: str) -> Routes:
    return Routes(uid)
