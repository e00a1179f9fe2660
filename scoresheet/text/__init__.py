"""Every sentence that Python makes, and the reader's language."""

from django.conf import settings
from django.utils import translation
from django.utils.formats import get_format

from ..rules.messages import Language, Message


class _Readers(Language):
    def gettext(self, text: str) -> str:
        return translation.gettext(text)

    def ngettext(self, one: str, many: str, count: int) -> str:
        return translation.ngettext(one, many, count)

    def grouped(self, number: int) -> str:
        return f"{number:,}".replace(",", get_format("THOUSAND_SEPARATOR"))


_READERS = _Readers()
in_language = translation.override


def language() -> str:
    """The code of the reader's language. It belongs in the key of every cache of text."""
    return translation.get_language() or settings.LANGUAGE_CODE


def say(what: object) -> str:
    """A message, or an error that carries one, in the reader's language. Other text stays as it is."""
    if isinstance(what, Exception) and what.args:
        what = what.args[0]
    if isinstance(what, Message):
        return what.worded(_READERS)
    return "" if what is None else str(what)
