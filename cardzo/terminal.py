"""What `serve` and `links` tell whoever runs the server."""

import io
import sys
from collections.abc import Sequence

import segno
from django.conf import settings
from django.core.management.color import supports_color

from . import windows
from .addresses import Listening, own_addresses
from .advice import command
from .environment import usual_data_dir

_ADVICE = """\
  - Phones must be on the same Wi-Fi as this computer.
  - If the firewall asks, allow incoming connections on private networks.
  - Keep this computer awake while you play."""


def welcome(listening: Listening, household_key: str | None, households: Sequence[str] = ()) -> str:
    """Give a key only on a terminal: anything else may be a log. `households` are lines about those."""
    origin, *others = listening.origins()
    if settings.PUBLIC_URL:
        lines = [f"Cardzo is listening on {listening.host}, port {listening.port}, for {origin}/"]
    elif listening.local_only:
        lines = [
            f"Cardzo is running at {origin}/ for this computer only.",
            "Leave out --host to let phones in.",
        ]
    elif listening.everywhere and not own_addresses():
        lines = [
            f"Cardzo is running at {origin}/",
            "This computer is on no network, so phones cannot reach it yet.",
        ]
    else:
        lines = ["Cardzo is listening on your home network: any device on it can connect.", ""]
        lines += [f"On a phone, open {origin}/", *(f"  or {other}/" for other in others), "", _ADVICE]

    if household_key:
        link = household_link(origin, household_key)
        lines += ["", "Scan or open this on each device that should see your household's matches."]
        lines += ["Open it on this computer too, before you import anything.", "", qr_code(link), link]
    else:
        lines += ["", f"For the link that opens your household's matches, run: {command('links')}"]
    if households:
        lines += ["", *households]
    lines += ["", f"Data folder: {settings.DATA_DIR}"]
    if sys.platform == "win32":
        lines += _about_windows_folders()
    return "\n".join([*lines, "Press Ctrl-C to stop."])


def _about_windows_folders() -> list[str]:
    used, lines = windows.used_folders(usual_data_dir()), []
    if windows.goes_with_python(settings.DATA_DIR):
        lines.append(
            "Windows deletes that folder when that version of Python is removed. "
            f"To keep your matches, stop Cardzo and move the folder so that it is {windows.safe_folder()}"
        )
    if used and used[0] == settings.DATA_DIR:
        lines += [f"Another Python left data in {other}. CARDZO_DATA_DIR can name it." for other in used[1:]]
    return lines


def household_link(origin: str, key: str) -> str:
    return f"{origin}/join/{key}"


def qr_code(link: str) -> str:
    drawn = io.StringIO()
    segno.make(link, micro=False).terminal(drawn, compact=True, border=2)
    # The light squares are the ones drawn, so a light terminal would show the code inverted.
    # The classic console of Windows is dark, and would print the escapes.
    start, end = ("\x1b[97;40m", "\x1b[0m") if supports_color() else ("", "")
    return "\n".join(f"{start}{line}{end}" for line in drawn.getvalue().splitlines())
