import logging

from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from cardzo import advice, damage

from ..guards import finds_damage_itself
from ..models import Match

logger = logging.getLogger(__name__)


@finds_damage_itself
@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """Reads a table: SQLite answers `SELECT 1` with no database at all."""
    if fault := damage.found():
        logger.error("%s", advice.way_out(fault))
        return HttpResponse("The database is damaged. Stop Cardzo and restore a backup.\n", "text/plain", 503)
    try:
        Match.objects.exists()
    except (DatabaseError, InterfaceError) as error:
        logger.error("The database cannot be read: %s", error)
        return HttpResponse("The database cannot be read.\n", "text/plain", 503)
    return HttpResponse("ok\n", "text/plain")
