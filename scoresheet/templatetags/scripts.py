"""The tags that load a page's scripts."""

import posixpath
import re
from functools import cache

from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from .. import text
from ..release import release

# Only for preloading: a browser still loads an import that this misses.
_STATIC_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"=(]*\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
# A comment that names a module for its types does not load it.
_TYPES = re.compile(r"/\*\*.*?\*/", re.DOTALL)


def script(entry: str) -> SafeString:
    """The reader's catalogue and the module, with preloads that save a round trip per level of imports."""
    tags = _tags if settings.DEBUG else _remembered_tags
    return tags(entry, catalogue_url(), static(entry))


def catalogue_url() -> str | None:
    """English is written in the scripts themselves."""
    language = text.language()
    if language.partition("-")[0] == "en":
        return None
    return reverse("catalogue", args=[release(), language])


def imports_of(entry: str, ever: bool = False) -> list[str]:
    """Every module that a browser needs before it runs this one, and with `ever` those it asks for later."""
    modules = [entry]
    for module in modules:
        source = (settings.ASSETS_DIR / "static" / module).read_text("utf-8")
        later = _LATER_IMPORT.findall(_TYPES.sub("", source)) if ever else []
        for relative in _STATIC_IMPORT.findall(source) + later:
            name = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if name not in modules:
                modules.append(name)
    return modules[1:]


def _tags(entry: str, catalogue: str | None, address: str) -> SafeString:
    in_order = [(url,) for url in (catalogue, address) if url]
    preloads = [(static(name),) for name in imports_of(entry)]
    return format_html(
        "{}{}",
        format_html_join("", '<script type="module" src="{}"></script>', in_order),
        format_html_join("", '<link rel="modulepreload" href="{}">', preloads),
    )


_remembered_tags = cache(_tags)
