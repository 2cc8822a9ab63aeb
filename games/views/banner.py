from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import viewer
from games.selectors.banner import Banner, banner_for


class PageForm(forms.Form):
    at = forms.UUIDField(required=False)


@never_cache
@require_safe
def banner(request: HttpRequest) -> HttpResponse:
    """What static/js/banner.js puts at the top of a page."""
    user, form = viewer(request), PageForm(request.GET)
    if not form.is_valid():
        raise BadRequest
    shown = banner_for(user, **form.cleaned_data) if user else Banner()
    return render(request, "games/banner.html#call", {"banner": shown})
