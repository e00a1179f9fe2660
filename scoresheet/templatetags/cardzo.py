"""Tags that every template may use."""

from datetime import datetime

from django import template
from django.template.context import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from ..models import new_key
from ..release import release
from ..rules import EDITIONS
from ..text import say
from ..text.times import in_utc
from .scripts import script

WRITE_TOKENS = (
    '<input type="hidden" name="csrfmiddlewaretoken" value="{}"><input type="hidden" name="token" value="{}">'
)
TIME = '<time datetime="{}" data-style="{}">{}</time>'

register = template.Library()
register.simple_tag(release)
register.simple_tag(script)


@register.simple_tag(takes_context=True)
def write_tokens(context: Context) -> SafeString:
    """What every form that writes must carry: proof of its origin, and a token that makes it happen once."""
    return format_html(WRITE_TOKENS, context.get("csrf_token", ""), new_key())


@register.simple_tag
def local_time(moment: datetime, style: str = "date") -> SafeString:
    """A "date", "time" or "datetime" in UTC, which `every-page.js` rewrites in the phone's time zone."""
    return format_html(TIME, moment.isoformat("T", "seconds"), style, in_utc(moment, style))


@register.filter
def edition_name(key: str) -> str:
    return say(EDITIONS[key].name)
