from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import Device
from accounts.push.keys import encrypt
from core.guarded_client import is_private_host


class SubscriptionForm(forms.Form):
    """What `static/js/install.js` gets from the browser."""

    endpoint = forms.URLField(max_length=2000, assume_scheme="https")
    p256dh = forms.RegexField(r"^[\w-]{87}=?$")
    auth = forms.RegexField(r"^[\w-]{22}(==)?$")

    def clean_endpoint(self) -> str:
        endpoint: str = self.cleaned_data["endpoint"]
        parts = urlsplit(endpoint)
        if parts.scheme != "https" or not endpoint.isascii() or "@" in parts.netloc:
            raise forms.ValidationError(_("A push service’s address must be a plain https:// one."))
        if is_private_host((parts.hostname or "").rstrip(".")):
            raise forms.ValidationError(
                _("A push service must be on the public internet, not on a private network.")
            )
        return endpoint

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            try:
                encrypt(b"", Device(**self.cleaned_data))
            except ValueError:
                raise forms.ValidationError(_("The browser’s keys are not valid.")) from None
        return self.cleaned_data
