"""Making an account, and the first administrator."""

from typing import Any, cast

from allauth.account import views as allauth_views
from allauth.account.adapter import get_adapter
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.cache import never_cache

from accounts.admission import is_invitation
from accounts.first_admin import check_token, make_first_admin
from accounts.guests import current_guest, has_account
from accounts.models import User
from accounts.signup import FirstAdminForm, SignupForm
from accounts.turning_away import check_may_start_afresh


class SignupView(allauth_views.SignupView):
    form_class = SignupForm

    def closed(self) -> HttpResponse:
        return render(self.request, "account/signup_closed.html", status=403)

    def setup(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        check_may_start_afresh(request)
        super().setup(request, *args, **kwargs)

    def get_initial(self) -> dict[str, Any]:
        initial = super().get_initial()
        if guest := current_guest(self.request):
            initial["name"] = guest.name
        return initial

    def form_valid(self, form: SignupForm) -> HttpResponse:
        try:
            return super().form_valid(form)
        except IntegrityError:
            # Somebody took the username after the form had checked it.
            form.add_error("username", get_adapter().validation_error("username_taken"))
            return cast(HttpResponse, self.form_invalid(form))


class InvitedSignupView(SignupView):
    def is_open(self) -> bool:
        return is_invitation(self.kwargs["invitation"])

    def closed(self) -> HttpResponse:
        context = {"is_dead_link": True}
        return render(self.request, "account/signup_closed.html", context, status=404)


class FirstAdminSignupView(SignupView):
    form_class = FirstAdminForm
    template_name = "accounts/setup.html"
    success_url = reverse_lazy("accounts:settings")

    def is_open(self) -> bool:
        return True

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"token": self.kwargs["token"]}


@never_cache
def first_admin(request: HttpRequest, token: str) -> HttpResponseBase:
    """Make the visitor the administrator, signing them up first if they have no account."""
    check_token(token)
    if not has_account(request):
        return FirstAdminSignupView.as_view()(request, token=token)
    if request.method != "POST":
        return render(request, "accounts/setup.html")
    make_first_admin(user=cast(User, request.user), token=token)
    return redirect("accounts:settings")
