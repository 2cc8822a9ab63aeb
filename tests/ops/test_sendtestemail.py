import pytest
from django.core.management import CommandError, call_command

from tests.support.redis_server import free_port

ADDRESS = "olga@club.example"


def test_a_test_mail_arrives_at_once(mail_server):
    call_command("sendtestemail", ADDRESS)

    assert [message["To"] for message in mail_server.messages] == [ADDRESS]


@pytest.mark.parametrize(
    ("setting", "value", "cause"),
    [
        ("EMAIL_URL", "", "EMAIL_URL is not set"),
        ("EMAIL_USE_TLS", True, "lacks the encryption"),
        ("EMAIL_USE_SSL", True, "did not agree on encryption"),
    ],
)
def test_a_wrong_setting_is_given_as_the_cause(mail_server, settings, setting, value, cause):
    setattr(settings, setting, value)

    with pytest.raises(CommandError, match=cause):
        call_command("sendtestemail", ADDRESS)


def test_a_server_that_refuses_or_is_away_is_given_as_the_cause(mail_server, settings):
    mail_server.refusals[ADDRESS] = "550 No such mailbox"
    with pytest.raises(CommandError, match=f"refused to send to {ADDRESS}: 550 No such"):
        call_command("sendtestemail", ADDRESS)

    settings.EMAIL_PORT = free_port()
    with pytest.raises(CommandError, match="cannot be reached"):
        call_command("sendtestemail", ADDRESS)
