"""API tokens."""

from typing import cast

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.decorators import account_required
from accounts.forms import TokenForm
from accounts.models import ApiToken, User
from accounts.once.keys import key_of
from accounts.tokens import make_token


@never_cache
@account_required
def tokens(request: HttpRequest) -> HttpResponse:
    user, secret = cast(User, request.user), ""
    form = TokenForm(request.POST or None)
    if form.is_valid():
        try:
            # No redirect follows, since the secret would have to be stored to outlive one.
            secret = make_token(user=user, name=form.cleaned_data["name"], form_key=key_of(request))
        except ValidationError as error:
            form.add_error("name", error)
        else:
            form = TokenForm()
    context = {"form": form, "secret": secret, "tokens": user.api_tokens.all()}
    return render(request, "accounts/tokens.html", context)


@require_POST
@account_required
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    get_object_or_404(ApiToken, pk=token_id, user=request.user).delete()
    messages.success(request, _("The token is revoked."))
    return redirect("accounts:tokens")
