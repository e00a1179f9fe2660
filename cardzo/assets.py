"""Static files as `serve` sends them: stripped of comments, named by a hash, and gzipped.

The scripts share one hash, in the name of their folder. Their imports are relative, so they work as written.
"""

import hashlib
import re
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from . import stripping

_CSS_IMPORT = re.compile(r'^@import "([\w/-]+\.css)";$', re.MULTILINE)


def collect() -> None:
    """Only if something changed, since another server may be sending these files."""
    stamp, wanted = Path(str(settings.STATIC_ROOT), ".collected"), fingerprint()
    if not stamp.is_file() or stamp.read_text() != wanted:
        stamp.unlink(missing_ok=True)
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(wanted)


def fingerprint(folder: str = "") -> str:
    """Of all that goes into the collected files, or into those of one folder."""
    digest = hashlib.sha256(Path(__file__).read_bytes() + Path(stripping.__file__).read_bytes())
    digest.update(version("django-htmx").encode())
    for name, path in _own_files().items():
        if name.startswith(folder):
            digest.update(name.encode() + path.read_bytes())
    return digest.hexdigest()[:12]


def _own_files() -> dict[str, Path]:
    folder = settings.ASSETS_DIR / "static"
    return {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}


def _with_imports(source: Path) -> str:
    """A stylesheet with those that it imports written in, which saves a round trip and gzips smaller."""
    text = source.read_text("utf-8")
    return _CSS_IMPORT.sub(lambda found: _with_imports(source.parent / found[1]), text)


def _smaller(source: Path) -> str:
    if source.suffix == ".js":
        return stripping.stripped_script(source.read_text("utf-8"))
    return stripping.stripped_styles(_with_imports(source))


class CollectedFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, Any], **options: Any) -> Any:
        for name, source in _own_files().items():
            if source.suffix in (".css", ".js") and (found := str(Path(name))) in paths:
                Path(self.path(name)).write_text(_smaller(source), "utf-8")
                paths[found] = (self, found)  # hash this copy, not the source
        return super().post_process(paths, **options)

    def hashed_name(self, name: str, content: Any = None, filename: str | None = None) -> str:
        folder, _, script = self.clean_name(name).partition("/")
        if folder == "js":
            return f"js.{self._scripts_hash}/{script}"
        return str(super().hashed_name(name, content, filename))

    @cached_property
    def _scripts_hash(self) -> str:
        return fingerprint("js/")

    def create_compressor(self, **options: Any) -> Any:
        # Brotli would add seconds to a start, and browsers take it only over HTTPS.
        return super().create_compressor(use_brotli=False, **options)
