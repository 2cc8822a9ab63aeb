"""Users, guests and signing in."""

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {
        "NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator",
        "OPTIONS": {"user_attributes": ["username", "name", "email"]},
    },
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]

LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "games:home"
LOGOUT_REDIRECT_URL = "games:home"
# A guest's session is their only key to their matches.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_PRESERVE_USERNAME_CASING = False
ACCOUNT_EMAIL_VERIFICATION = "optional"
ACCOUNT_EMAIL_CONFIRMATION_EXPIRE_DAYS = 3
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_LOGIN_BY_CODE_ENABLED = True
ACCOUNT_LOGIN_BY_CODE_TIMEOUT = 10 * 60
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
ACCOUNT_FORMS = {
    "login": "accounts.password_login.LoginForm",
    "add_email": "accounts.email_login.AddAddressForm",
    "request_login_code": "accounts.email_login.RequestCodeForm",
    "reset_password": "accounts.email_login.ResetPasswordForm",
}
# A session lasts a year, and whoever could change the address would have the account.
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_REAUTHENTICATION_METHODS = ["password"]
# Giving an address must neither reserve it nor reveal who else has.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_USER_DISPLAY = str
# Guests are authenticated, and must still reach the sign-in and sign-up pages.
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False
# A whole club may share one address, so only the limit for each account is tight.
ACCOUNT_RATE_LIMITS = {
    "guest": "600/h/ip",
    "find_player": "600/h/ip,100/h/user",
    "signup": "600/h/ip",
    "login": "300/m/ip",
    "login_failed": "120/m/ip,10/5m/key",
    "request_login_code": "120/m/ip,5/15m/key",
    "reset_password": "120/m/ip,5/15m/key",
    "confirm_email": "5/15m/key",
    "manage_email": "20/h/user",
    "report": "100/h/ip,10/h/user",
    "report_by_stranger": "10/h/ip",
    "export": "10/h/user",
    "test_push": "5/m/user",
}
