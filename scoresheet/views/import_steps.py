"""A browser's way through an import. The file is kept, and every form is answered with a redirect."""

from collections.abc import Mapping
from datetime import tzinfo

from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from cardzo.door.bodies import accepts_body

from .. import access, limits
from ..forms.importing import choices_of
from ..forms.tokens import raw_token, write_token
from ..forms.uploads import MAX_REQUEST, Sent, browser_mark, chosen_fields, sent_with
from ..forms.zones import phone_zone
from ..models import Group, Upload
from ..rules import Refused
from ..services import heavy, import_jobs, uploads
from ..text.transfer.files import FILE_GONE, NOTHING_SENT
from ..transfer.contents import Contents
from ..transfer.json_export import household_text
from ..transfer.reading import open_file
from ..transfer.record import Household
from ..transfer.source import Source
from .evening_report import Evening
from .import_evening import sent_in
from .import_household import Additions, draw_household
from .import_preview import chosen_household, draw_preview, preview_for
from .import_start import start_page
from .importing import done_page, store_into, store_now
from .waiting import BROWSER_SECONDS, please_wait, turn_for

_any_method = require_http_methods(["GET", "HEAD", "POST"])


@accepts_body(MAX_REQUEST)
@_any_method
def upload_file(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("import")
    raw_token(request)
    limits.spend(request, "imports")
    choices, browser = chosen_fields(request).urlencode(), browser_mark(request)
    try:
        sent = sent_with(request) or _sent_before(request)
        # The first look at the preview has it checked.
        return redirect(
            uploads.keep(sent.source, browser, Upload.Task.CHECK, name=sent.name, choices=choices)
        )
    except Refused as refusal:
        pasted = Source.of(request.POST.get("text", "").encode())
        return redirect(uploads.keep(pasted, browser, refusal=uploads.stored_refusal(refusal.message)))


@_any_method
def preview(request: HttpRequest, key: str) -> HttpResponse:
    if not (upload := _upload_at(request, key)):
        return _back(request) if request.method == "POST" else start_page(request, FILE_GONE())
    if request.method != "POST":
        return _look(request, upload)
    if upload.task or upload.is_household is None:
        return _back(request)
    fields = chosen_fields(request)
    if upload.is_household:  # a household file's preview has no control for this
        fields["encoding"] = _settings(upload)[0]
    uploads.update(upload, choices=fields.urlencode())
    try:
        if request.htmx:
            return _drawn(request, upload)
        return ("confirm" in fields and _confirmed(request, upload)) or _back(request)
    except (heavy.Busy, Refused):  # the page itself says so
        return _back(request)


@_any_method
def progress(request: HttpRequest, key: str) -> HttpResponse:
    upload = _upload_at(request, key)
    if not upload or upload.group not in access.households(request):
        return redirect("import")
    if request.method == "POST":
        if upload.refusal:
            import_jobs.ask(upload, Upload.Task.STORE)
        return redirect(request.path)
    if waiting := _under_way(request, upload):
        return waiting
    stopped = uploads.refusal_of(upload)
    updates = not stopped and bool(uploads.contents_of(upload).unsent)
    return done_page(request, upload.added, upload.total, stopped, updates=updates)


def _upload_at(request: HttpRequest, key: str) -> Upload | None:
    if request.method == "POST":
        raw_token(request)
    return uploads.find(key, browser_mark(request))


def _sent_before(request: HttpRequest) -> Sent:
    """A file that was refused, to be read with other choices."""
    if not (key := request.POST.get("kept")):
        raise Refused(NOTHING_SENT())
    if not (upload := uploads.find(key, browser_mark(request))):
        raise Refused(FILE_GONE())
    return Sent(uploads.source_of(upload), upload.name)


def _settings(upload: Upload) -> tuple[str, tzinfo]:
    fields = QueryDict(upload.choices)
    return choices_of(fields).encoding, phone_zone(fields)


def _back(request: HttpRequest) -> HttpResponse:
    return HttpResponseClientRedirect(request.path) if request.htmx else redirect(request.path)


def _under_way(request: HttpRequest, upload: Upload) -> HttpResponse | None:
    """The page of progress, while there is any work left."""
    started = import_jobs.carry_on(upload, _settings)
    if not upload.task:
        return None
    storing, under_way = upload.task == Upload.Task.STORE, started or bool(upload.starts)
    return please_wait(
        request, 202, storing=storing, under_way=under_way, done=upload.done, total=upload.total
    )


def _look(request: HttpRequest, upload: Upload) -> HttpResponse:
    if waiting := _under_way(request, upload):
        return waiting
    try:
        if upload.is_household is None:
            raise Refused(uploads.refusal_of(upload))
        return _drawn(request, upload)
    except heavy.Busy:
        return please_wait(request, 202)
    except Refused as refusal:
        return start_page(request, refusal.message, upload)


def _drawn(request: HttpRequest, upload: Upload) -> HttpResponse:
    fields = QueryDict(upload.choices)
    group = chosen_household(request, fields)
    if upload.is_household:
        additions = Additions.of(uploads.contents_of(upload), group, fields)
        return draw_household(request, additions, group, {"zone": fields.get("zone", "")}, request.path)
    source, choices = uploads.source_of(upload), choices_of(fields)
    with turn_for(source, BROWSER_SECONDS):
        shown = preview_for(open_file(source.whole(), choices.encoding, choices.tab), choices, group)
        return draw_preview(request, shown, group, {}, request.path)


def _confirmed(request: HttpRequest, upload: Upload) -> HttpResponse | None:
    """None if the preview has to be seen again first."""
    fields = QueryDict(upload.choices, mutable=True)
    group = chosen_household(request, fields)
    if upload.is_household:
        if not Additions.of(contents := uploads.contents_of(upload), group, fields).ready:
            return None
        return store_into(
            request, group, lambda into: _begin(upload, into, _sent(upload, contents, into, fields))
        )
    source, choices = uploads.source_of(upload), choices_of(fields)
    with turn_for(source, BROWSER_SECONDS):
        shown = preview_for(open_file(source.whole(), choices.encoding, choices.tab), choices, group)
        if not (shown.accepted and (ready := shown.ready)):
            return None
        del fields["confirm"]  # so that Back shows the preview as it was
        uploads.update(upload, choices=fields.urlencode())
        if len(ready.matches) == 1:
            return store_into(request, group, lambda into: store_now(request, into, ready, shown.replaces))
        many = _as_household_file(request, ready, shown.replaces)
    return store_into(request, group, lambda into: _begin(many, into))


def _as_household_file(request: HttpRequest, ready: Household, replaces: Mapping[str, str]) -> Upload:
    """A sheet's many matches are stored as a household's are. A double tap finds the same upload."""
    key, browser, source = (
        write_token(request),
        browser_mark(request),
        Source.of(household_text(ready).encode()),
    )
    try:
        with transaction.atomic():
            upload = uploads.keep(source, browser, key=key, replaces=dict(replaces))
            uploads.keep_contents(upload, Contents.of(ready))
            return upload
    except IntegrityError:
        return Upload.objects.get(key=key)


def _sent(upload: Upload, contents: Contents, group: Group, answers: QueryDict) -> Evening:
    evening = sent_in(contents.unsent, group, answers)
    if evening.unwanted != contents.left_out:
        uploads.keep_contents(upload, contents.without(evening.unwanted))
    return evening


def _begin(upload: Upload, group: Group, evening: Evening | None = None) -> HttpResponse:
    import_jobs.ask(upload, Upload.Task.STORE, group=group, added=evening.changed if evening else 0)
    import_jobs.carry_on(upload, _settings)
    if evening and evening.has_surprises:  # the preview now shows them
        return redirect(upload)
    return redirect("import_progress", upload.key)
