"""The sentences that scripts say, in one language."""

import json
from typing import Any

from django.utils.formats import get_format
from django.utils.translation import gettext, pgettext
from django.utils.translation.trans_real import DjangoTranslation
from django.views.i18n import JavaScriptCatalog


def _reader(language: str, domain: str) -> JavaScriptCatalog:
    reader = JavaScriptCatalog()
    reader.translation = DjangoTranslation(language, domain=domain)
    return reader


def for_scripts(language: str) -> str:
    """As `text.js` reads them. Django's own view sends along functions that it does not need."""
    reader = _reader(language, "djangojs")
    messages, plural = json.dumps(reader.get_catalog(), ensure_ascii=False), reader.get_plural() or "n != 1"
    return f"globalThis.catalogue = {{ messages: {messages}, plural: (n) => Number({plural}) }};"


class Wordings:
    """Python's and the templates' sentences for the kit, with their placeholders still in them."""

    def __init__(self, language: str) -> None:
        self._translated: dict[str, Any] = _reader(language, "django").get_catalog()
        self.thousands: str = get_format("THOUSAND_SEPARATOR", language)

    def of(self, one: str, many: str = "", meaning: str = "") -> str | list[str] | dict[str, str]:
        """A list has the language's plural forms. An untranslated plural has English's "one" and "many"."""
        if not many:
            return pgettext(meaning, one) if meaning else gettext(one)
        forms = self._translated.get(f"{meaning}\x04{one}" if meaning else one)
        return forms if isinstance(forms, list) else {"one": one, "many": many}
