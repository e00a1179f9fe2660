"""The scripts' sentences in one language, as `text.js` reads them."""

import json

from django.utils.translation.trans_real import DjangoTranslation
from django.views.i18n import JavaScriptCatalog


def for_scripts(language: str) -> str:
    """Django's own view sends a library of functions along, which `text.js` does not need."""
    reader = JavaScriptCatalog()
    reader.translation = DjangoTranslation(language, domain=reader.domain)
    messages, plural = json.dumps(reader.get_catalog(), ensure_ascii=False), reader.get_plural() or "n != 1"
    return f"globalThis.catalogue = {{ messages: {messages}, plural: (n) => Number({plural}) }};"
