"""Tags that draw icons and faces."""

from django import template

register = template.Library()
