"""Our pages, under `accounts:`, and allauth's under their usual names."""

from allauth.account import views as allauth_views
from django.urls import include, path, re_path

from accounts import home_screen
from accounts.decorators import account_required, as_stranger, needs_mail, without_account
from accounts.mail import views as mail_views
from accounts.notices import views as notice_views
from accounts.push import views as push_views
from accounts.views import blocks, by_mail, own_data, settings, signup, tokens

own_patterns = [
    path("", settings.edit, name="settings"),
    path("language/", settings.switch_language, name="language"),
    path("export/", own_data.export, name="export"),
    path("delete/", own_data.delete, name="delete"),
    path("mail/", mail_views.mail_settings, name="mail_settings"),
    path("mail/<str:token>/", mail_views.unsubscribe, name="unsubscribe"),
    path("notices/", notice_views.choices, name="notices"),
    path("notices/clear/", notice_views.clear_news, name="clear_news"),
    path("devices/", push_views.add_device, name="add_device"),
    path("devices/<int:device_id>/test/", push_views.test_device, name="test_device"),
    path("devices/<int:device_id>/remove/", push_views.remove_device, name="remove_device"),
    path("home-screen/<uuid:public_id>/<slug:token>/", home_screen.arrive, name="home_screen"),
    path("blocks/", blocks.block_list, name="blocks"),
    path("blocks/<uuid:public_id>/", blocks.block, name="block"),
    path("blocks/<uuid:public_id>/lift/", blocks.unblock, name="unblock"),
    path("tokens/", tokens.tokens, name="tokens"),
    path("tokens/<int:token_id>/revoke/", tokens.revoke_token, name="revoke_token"),
    path(
        "signup/<uuid:invitation>/",
        without_account(signup.InvitedSignupView.as_view()),
        name="invited",
    ),
    path("setup/<slug:token>/", signup.first_admin, name="setup"),
]

urlpatterns = [
    path("", include((own_patterns, "accounts"))),
    path("signup/", without_account(signup.SignupView.as_view()), name="account_signup"),
    path("login/", without_account(allauth_views.login), name="account_login"),
    path("logout/", allauth_views.logout, name="account_logout"),
    path("inactive/", allauth_views.account_inactive, name="account_inactive"),
    path(
        "password/change/",
        account_required(allauth_views.password_change),
        name="account_change_password",
    ),
    path("password/set/", by_mail.no_password, name="account_set_password"),
    path("password/reset/", by_mail.forgotten_password, name="account_reset_password"),
    path(
        "password/reset/sent/",
        needs_mail(allauth_views.password_reset_done),
        name="account_reset_password_done",
    ),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        by_mail.ChoosePasswordView.as_view(),
        name="account_reset_password_from_key",
    ),
    path(
        "password/reset/done/",
        allauth_views.password_reset_from_key_done,
        name="account_reset_password_from_key_done",
    ),
    path(
        "login/code/",
        needs_mail(as_stranger(allauth_views.RequestLoginCodeView.as_view())),
        name="account_request_login_code",
    ),
    path(
        "login/code/confirm/",
        needs_mail(as_stranger(allauth_views.ConfirmLoginCodeView.as_view())),
        name="account_confirm_login_code",
    ),
    path(
        "reauthenticate/",
        account_required(allauth_views.reauthenticate),
        name="account_reauthenticate",
    ),
    path("email/", by_mail.address, name="account_email"),
    path(
        "email/confirm/<str:key>/",
        by_mail.ConfirmAddressView.as_view(),
        name="account_confirm_email",
    ),
]
