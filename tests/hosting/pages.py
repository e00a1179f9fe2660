"""Following what a page loads."""

import re
from urllib.parse import urljoin

_LINKED = re.compile(r'(?:src|href)="(/static/[^"]+)"')
_IMPORTED = re.compile(r"""(?:\bfrom|\bimport)\s*\(?["'](\.[^"']+)["']""")


def files_of(phone, path):
    """The reply for each style, script and icon of a page, and for what its scripts import."""
    page = phone.get(path)
    assert page.status == 200
    waiting, files = set(_LINKED.findall(page.text)), {}
    while waiting:
        url = waiting.pop()
        files[url] = phone.get(url)
        assert files[url].status == 200, url
        if url.startswith("/static/js"):
            waiting |= {urljoin(url, name) for name in _IMPORTED.findall(files[url].text)} - files.keys()
    assert {".css", ".js"} <= {url[url.rindex(".") :] for url in files}
    return files
