"""Rate limits, counted in the database so that every app process shares them."""

import hashlib

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone

from .models import RateCount
from .rules.messages import grouped
from .text.refusals import TOO_OFTEN

PER_HOUR = {"households": 200, "matches": 1000, "imports": 200}


class TooMany(Exception):
    pass


def spend(request: HttpRequest, action: str) -> None:
    """Count one use by this client, or raise TooMany."""
    hour = timezone.now().replace(minute=0, second=0, microsecond=0)
    client = hashlib.sha256(_address(request).encode()).hexdigest()
    with transaction.atomic():
        count, first = RateCount.objects.get_or_create(action=action, client=client, hour=hour)
        allowed = RateCount.objects.filter(pk=count.pk, count__lt=PER_HOUR[action]).update(
            count=F("count") + 1
        )
        if first:
            RateCount.objects.filter(hour__lt=hour).delete()
    if not allowed:
        raise TooMany(TOO_OFTEN[action](most=grouped(PER_HOUR[action])))


def _address(request: HttpRequest) -> str:
    # Behind a proxy, only the last hop was written by the proxy and not by the client.
    forwarded = request.headers.get("X-Forwarded-For", "") if settings.PUBLIC_URL else ""
    return forwarded.rpartition(",")[2].strip() or str(request.META.get("REMOTE_ADDR", ""))
