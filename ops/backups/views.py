"""The administrator's pages: the list of backups, asking for a new one, and downloading one."""

from collections.abc import AsyncIterator
from datetime import timedelta
from pathlib import Path

from allauth.account.decorators import reauthentication_required
from asgiref.sync import sync_to_async
from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.models import User
from ops.backups import archive, looks, storage
from ops.backups.errors import BackupError
from ops.backups.jobs import request_backup
from ops.backups.models import BackupJob

CHUNK_BYTES = 256 * 1024
#: For this long, a backup made on request is offered above the list.
FRESH = timedelta(hours=1)


@require_http_methods(["GET", "HEAD", "POST"])
def backups(request: HttpRequest) -> HttpResponse:
    _administrator(request)
    if request.method == "POST":
        request_backup()
        return redirect("admin:backups")
    # The job first: once it is done, its file is there.
    job = BackupJob.objects.first()
    context = {
        "title": _("Backups"),
        "job": job,
        "backups": storage.backups(),
        "ready": _just_made(),
        "kept": settings.BACKUPS_KEPT,
    }
    part = "#backups" if "HX-Request" in request.headers else ""
    context |= admin.site.each_context(request)
    return render(request, f"admin/backups/list.html{part}", context)


def _just_made() -> storage.Backup | None:
    made = storage.backups(storage.Occasion.MANUAL)
    return made[0] if made and timezone.now() - made[0].begun_at < FRESH else None


@require_http_methods(["GET", "HEAD", "POST"])
def backup(request: HttpRequest, name: str) -> HttpResponseBase:
    user = _administrator(request)
    found = next((backup for backup in storage.backups() if backup.path.name == name), None)
    if found is None:
        raise Http404
    response: HttpResponseBase = _download(request, user, found)
    return response


@reauthentication_required(  # type: ignore[untyped-decorator]
    enabled=lambda request: request.user.has_usable_password()
)
def _download(request: HttpRequest, user: User, backup: storage.Backup) -> HttpResponseBase:
    try:
        made_at = archive.read_header(backup.path).made_at
    except BackupError:
        messages.error(request, _("That backup is damaged. Take another."))
        return redirect("admin:backups")
    own = list(looks.matches_with_a_stake(user, made_at))
    others = looks.impartial_administrators(made_at) if own else []
    is_allowed = not own or (not others and "promise" in request.POST)
    if request.method == "POST" and is_allowed:
        looks.note_download(user=user, made_at=made_at)
        return StreamingHttpResponse(
            _chunks(backup.path),
            content_type="application/gzip",
            headers={
                "Content-Disposition": content_disposition_header(True, backup.path.name),
                "Content-Length": backup.size,
            },
        )
    context = {
        "title": _("Download a backup"),
        "backup": backup,
        "exposed": looks.matches_exposed(made_at).count(),
        "own": own,
        "others": others,
    }
    return render(
        request,
        "admin/backups/download.html",
        admin.site.each_context(request) | context,
        status=403 if request.method == "POST" else 200,
    )


def _administrator(request: HttpRequest) -> User:
    if not (isinstance(request.user, User) and request.user.is_superuser):
        raise PermissionDenied
    return request.user


async def _chunks(path: Path) -> AsyncIterator[bytes]:
    """Under ASGI, Django would read all of a FileResponse into memory."""
    with path.open("rb") as file:
        while chunk := await sync_to_async(file.read)(CHUNK_BYTES):
            yield chunk
