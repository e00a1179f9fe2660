"""The import page. A program that posts to it is answered directly; a browser takes `import_steps`."""

from collections.abc import Callable, Mapping, Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from cardzo.door.bodies import accepts_body

from .. import access, limits
from ..forms.importing import choices_of
from ..forms.tokens import raw_token
from ..forms.uploads import MAX_REQUEST, Sent, browser_mark, chosen_fields, pack, sent_with, unpack
from ..forms.zones import request_zone
from ..models import Group, Upload
from ..rules import Refused
from ..services import heavy, uploads
from ..services.importing import import_household, import_in_turns
from ..text.transfer.files import FILE_GONE, NOTHING_SENT
from ..transfer.contents import Contents
from ..transfer.household_file import HouseholdFile, Progress
from ..transfer.reading import open_file
from ..transfer.record import Household
from ..transfer.sizes import MAX_SHEET
from ..transfer.source import Source
from .evening_report import Question
from .households import household_for_write
from .import_evening import sent_in
from .import_household import Additions, draw_household
from .import_preview import chosen_household, draw_preview, preview_for
from .import_start import start_page
from .waiting import patience, please_wait, turn_for

_KEPT = "kept."  # starts a `content` that names an upload; a packed file has no full stop


@accepts_body(MAX_REQUEST)
@require_http_methods(["GET", "HEAD", "POST"])
def import_page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return start_page(request)
    limits.spend(request, "imports")
    sent = None
    try:
        sent, upload = _file_of(request)
        with turn_for(sent.source, patience(request)) as progress:
            return _answer(request, sent, upload, progress)
    except heavy.Busy:
        return please_wait(request)
    except Refused as refusal:
        # Another encoding is the one choice that can make a refused file readable.
        again = sent and sent.name and sent.source.may_be_legacy_text
        choices = chosen_fields(request).urlencode()
        kept = (
            uploads.keep(sent.source, browser_mark(request), name=sent.name, choices=choices)
            if sent and again
            else None
        )
        return start_page(request, refusal.message, kept)


def store_into(
    request: HttpRequest, group: Group | None, store: Callable[[Group], HttpResponse]
) -> HttpResponse:
    """A device that has no household gets one."""
    raw_token(request)
    group = group or household_for_write(request)
    response = store(group)
    access.grant(request, response, access.HOUSEHOLDS_COOKIE, group.key)
    return response


def store_now(
    request: HttpRequest, group: Group, ready: Household, replaces: Mapping[str, str]
) -> HttpResponse:
    added = import_household(group, ready, replaces)
    if len(ready.matches) == 1:
        return redirect(group.matches.get(origin=ready.matches[0].origin))
    return done_page(request, len(added), len(ready.matches))


def done_page(
    request: HttpRequest,
    added: int,
    total: int,
    stopped: str = "",
    left_out: Sequence[Question] = (),
    updates: bool = False,
) -> HttpResponse:
    """`stopped` says why the rest is missing. With `updates`, `added` also counts matches that were here."""
    context = {"added": added, "here": max(0, total - added), "stopped": stopped, "left_out": left_out}
    return render(request, "transfer/done.html", context | {"updates": updates})


def _file_of(request: HttpRequest) -> tuple[Sent, Upload | None]:
    content = request.POST.get("content", "")
    if content.startswith(_KEPT):
        if not (upload := uploads.find(content.removeprefix(_KEPT), browser_mark(request))):
            raise Refused(FILE_GONE())
        return Sent(uploads.source_of(upload), upload.name), upload
    if not (sent := Sent(Source.of(unpack(content)), "file") if content else sent_with(request)):
        raise Refused(NOTHING_SENT())
    return sent, None


def _answer(request: HttpRequest, sent: Sent, upload: Upload | None, progress: Progress) -> HttpResponse:
    fields, source, zone = chosen_fields(request), sent.source, request_zone(request)
    choices, group = choices_of(fields), chosen_household(request, fields)

    def kept(contents: Contents | None = None) -> dict[str, str]:
        """A small file travels in the form."""
        if source.size <= MAX_SHEET:
            return {"content": pack(source.whole())}
        held = upload or uploads.keep(source, browser_mark(request), name=sent.name)
        if contents and not held.is_household:
            uploads.keep_contents(held, contents)
        return {"content": _KEPT + held.key}

    if not (file := HouseholdFile.find(source, choices.encoding, progress)):
        shown = preview_for(open_file(source.whole(), choices.encoding, choices.tab), choices, group)
        if shown.accepted and (ready := shown.ready):
            return store_into(request, group, lambda into: store_now(request, into, ready, shown.replaces))
        return draw_preview(request, shown, group, kept())

    contents = uploads.contents_of(upload) if upload and upload.is_household else file.check(zone, progress)
    additions = Additions.of(contents, group, fields)
    if not (additions.ready and "confirm" in fields):
        hidden = kept(contents) | {"zone": fields.get("zone", ""), "encoding": choices.encoding}
        return draw_household(request, additions, group, hidden, request.path)

    def store(into: Group) -> HttpResponse:
        evening = sent_in(contents.unsent, into, fields)
        count, rest = evening.changed, contents.without(evening.unwanted)
        for done, added in import_in_turns(into, rest, file.records(zone), {}):
            count += len(added)
            progress(done, len(contents.matches))
        return done_page(request, count, rest.wanted, left_out=evening.left_out, updates=bool(rest.unsent))

    return store_into(request, group, store)
