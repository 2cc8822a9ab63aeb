import pytest

from config.settings.checks import check_public_address, check_settings
from tests.support.site import Site


def test_a_site_with_an_https_address_passes_the_deployment_checks(tmp_path):
    site = Site(tmp_path, {"STAMMTISCH_URL": "https://club.example"})

    result = site.manage("check", "--deploy", "--fail-level", "WARNING")

    assert (result.returncode, result.stderr) == (0, "")


def test_a_site_without_https_is_told_so(settings):
    settings.SITE_URL = "http://club.example"

    assert [problem.id for problem in check_public_address()] == ["config.W001"]


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("DATABASE_URL", {"DATABASE_URL": "postgres://club:hunter2@localhost"}),
        ("REDIS_URL", {"REDIS_URL": "redis://:hunter2@localhost/club"}),
        ("EMAIL_URL", {"EMAIL_URL": "smtp://club:hunter2@mail.example"}),
        ("STAMMTISCH_METRICS_TOKEN", {"METRICS_TOKEN": "hunter2"}),
        ("STAMMTISCH_DEBUG", {"DEBUG": True, "SITE_URL": "http://club.example"}),
        ("STAMMTISCH_PROXIES", {"SITE_URL": "https://club.example"}),
    ],
)
def test_a_wrong_setting_gets_one_sentence_without_its_password(settings, name, values):
    for setting, value in values.items():
        setattr(settings, setting, value)

    (problem,) = check_settings()

    assert problem.msg.startswith(name)
    assert ". " not in problem.msg
    assert "hunter2" not in problem.msg


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("STAMMTISCH_TIMEZONE", ["is not a setting, but STAMMTISCH_TIME_ZONE is."]),
        ("STAMMTISCH_EMAIL_URL", ["is not a setting, but EMAIL_URL is."]),
        ("STAMMTISCH_MAIL_FROM", ["is set, but no mail is sent without EMAIL_URL."]),
        ("STAMMTISCH_DOMAIN", []),
    ],
)
def test_a_variable_that_looks_meant_but_does_nothing_is_pointed_out(monkeypatch, name, said):
    monkeypatch.setenv(name, "something")

    assert [problem.msg for problem in check_settings()] == [f"{name} {words}" for words in said]
