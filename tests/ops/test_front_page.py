from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.mail import queue_mail
from accounts.models import Mail
from core.models import LegalPage, LegalText
from ops.backups import storage
from ops.backups.models import BackupJob
from tests.support.disputes import dispute_on, rule
from tests.support.matches import started_match


@pytest.fixture
def concerns(admin_client, settings, time, tmp_path):
    """Of a site where all is well, until the test breaks something."""
    settings.DATA_DIR, settings.EMAIL_URL = tmp_path, "memorymail://"
    storage.next_path(storage.Occasion.NIGHTLY).touch()
    for page in LegalPage:
        LegalText.objects.create(page=page, language="de", text="Text")
    time.passes(0)

    def read():
        found = admin_client.get(reverse("admin:index")).context["concerns"]
        for url in (url for concern in found for url in concern.links.values()):
            assert admin_client.get(url).status_code == 200
        return " ".join(" ".join(concern.text for concern in found).split())

    assert read() == ""
    return read


def a_mail(**changes):
    queue_mail(to="anna@example.org", template="sign_in_code", context={}, key="a", user=None)
    Mail.objects.update(**changes)


def test_only_open_cases_that_this_administrator_may_hear_count(concerns, admin_user):
    dispute_on(started_match())
    dispute_on(started_match(admin_user, "Ben"))
    rule(dispute_on(started_match()), "dismiss")
    assert concerns() == "1 case is open."


def test_a_legal_page_is_missed_until_it_is_written(concerns):
    LegalText.objects.get(page=LegalPage.PRIVACY).delete()
    assert f"Not written yet: {LegalPage.PRIVACY.label}." in concerns()


def test_a_backup_that_is_old_or_has_failed_needs_attention(concerns, time):
    time.passes(timedelta(days=2).total_seconds())
    assert "Age of the last backup: 2 days." in concerns()
    BackupJob.objects.create(due=None, error="No space left on device.")
    assert "No space left on device." in concerns()


def test_a_stalled_sweep_is_shown_whichever_it_is(concerns, time):
    a_mail(due=timezone.now() - timedelta(minutes=16))
    assert "minutes (mail)" in concerns()
    time.passes(60, down=["sweep"])
    assert "The clock sweep has stalled" in concerns()


def test_mail_and_push_that_fail_are_shown_for_a_week(concerns, admin_user, time):
    a_mail(status="failed", due=None)
    admin_user.devices.create(
        endpoint="https://a.invalid", tried_at=timezone.now(), is_failing=True
    )
    assert "1 mail of the last week" in concerns()
    assert "Push fails on 1 of the 1" in concerns()
    time.passes(timedelta(days=8).total_seconds())
    assert "last week" not in concerns()


def test_stock_sections_are_not_listed_and_their_addresses_still_answer(admin_client):
    page = admin_client.get(reverse("admin:index")).text
    assert not any(text in page for text in ("/admin/auth/", "/admin/account/", "Recent actions"))
    for app in "auth", "account", "accounts", "games", "disputes", "leagues":
        assert admin_client.get(f"/admin/{app}/").url == reverse("admin:index")
    assert admin_client.get("/admin/auth/group/").status_code == 200


def test_the_site_links_to_the_admin_site_only_for_staff(admin_client, client):
    assert 'href="/admin/"' in admin_client.get("/").text
    assert 'href="/admin/"' not in client.get("/").text
