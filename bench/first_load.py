"""Which files a page loads, for the benchmark and for the test of the first load's budget."""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urljoin

FIRST_KB, WHOLE_KB = 40, 100

# Browsers with script fetch nothing that is named inside these until a script asks for it.
_INERT = re.compile(r"<(template|noscript)\b.*?</\1>", re.DOTALL)
_LOADED = re.compile(r'\s(?:src|href)="(/(?:static|text)/[^"]+\.(?:css|js))"')
_NAMED = re.compile(r'"(/(?:static|text)/[^"\s]+\.(?:css|js))"')
_IMPORTED = re.compile(r"""(?:\bfrom|\bimport)\s*["']([\w./-]+\.(?:css|js))["']""")
_IMPORTED_EVER = re.compile(r"""(?:\bfrom|\bimport)\s*\(?\s*["']([\w./-]+\.(?:css|js))["']""")


class Files(NamedTuple):
    first: list[str]  # what the first deal waits for, starting with the page
    behind: list[str]


def files_loaded(fetch: Callable[[str], str], path: str) -> Files:
    """`fetch` gives the text at a path, as `serve` sends it."""
    page = fetch(path)
    first = _with_imports(fetch, _LOADED.findall(_INERT.sub("", page)), _IMPORTED)
    every = _with_imports(fetch, _NAMED.findall(page), _IMPORTED_EVER)
    return Files([path, *first], [url for url in every if url not in first])


def _with_imports(fetch: Callable[[str], str], named: list[str], imports: re.Pattern[str]) -> list[str]:
    urls = list(dict.fromkeys(named))
    for url in urls:
        for relative in imports.findall(fetch(url)):
            if (imported := urljoin(url, relative)) not in urls:
                urls.append(imported)
    return urls
