"""The site's settings and its legal pages, in the admin site."""

from typing import Any
from uuid import uuid4

from django import forms
from django.conf import settings
from django.contrib import admin
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse
from django.utils import translation
from django.utils.module_loading import import_string
from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext_lazy as _

from core.forms import MultilineField
from core.legal import PLACEHOLDER, as_html
from core.models import MAX_LEGAL_LENGTH, LegalPage, LegalText, Signup, SiteSettings
from core.shortcuts import shared_link


@admin.register(SiteSettings)
class SiteSettingsAdmin(admin.ModelAdmin[SiteSettings]):
    """There is one row, so its form stands in place of the list."""

    radio_fields = {"signup": admin.VERTICAL, "founders": admin.VERTICAL}
    fieldsets = [
        (None, {"fields": ["name", "welcome"]}),
        (_("Who may do what"), {"fields": ["guests_may_play", "founders", "signup"]}),
    ]

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.changelist_view)
        return [path("", view, name="core_sitesettings_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        site, _created = SiteSettings.objects.get_or_create()
        context = {"title": capfirst(self.opts.verbose_name), "subtitle": None}
        if site.signup == Signup.INVITED:
            address = reverse("accounts:invited", args=[site.invitation])
            context["invitation"] = shared_link(request, address)
        return self.changeform_view(request, str(site.pk), extra_context=context)

    def save_model(self, request: HttpRequest, obj: SiteSettings, form: Any, change: bool) -> None:
        if "replace_invitation" in request.POST:
            obj.invitation = uuid4()
        obj.save()

    def response_change(self, request: HttpRequest, obj: SiteSettings) -> HttpResponse:
        self.message_user(request, _("The settings are saved."))
        if "replace_invitation" in request.POST:
            self.message_user(
                request, _("The invitation link is new, and the old one no longer works.")
            )
        return redirect("admin:core_sitesettings_changelist")


class LegalTextForm(forms.Form):
    text = MultilineField(label=_("Text"), required=False, max_length=MAX_LEGAL_LENGTH)

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        if gaps := PLACEHOLDER.findall(text):
            raise ValidationError(
                _("Nothing is published until you have filled in or removed these: %(gaps)s"),
                code="placeholders",
                params={"gaps": Truncator(", ".join(gaps)).chars(600)},
            )
        return text


@admin.register(LegalText)
class LegalTextAdmin(admin.ModelAdmin[LegalText]):
    """Lists every page in every language, written or not, and edits them one at a time."""

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("", guarded(self.changelist_view), name="core_legaltext_changelist"),
            path("<slug:page>/<slug:language>/", guarded(self.write), name="core_legaltext_write"),
        ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        texts = {(text.page, text.language): text for text in LegalText.objects.defer("text")}
        pages = [
            (page, [(code, texts.get((page, code))) for code, _name in settings.LANGUAGES])
            for page in LegalPage
        ]
        context = {"title": capfirst(self.opts.verbose_name_plural), "pages": pages}
        return self._render(request, "list.html", context)

    def write(self, request: HttpRequest, page: str, language: str) -> HttpResponse:
        """Only Publish stores anything. The other buttons bring the form back."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        if page not in LegalPage.values or language not in dict(settings.LANGUAGES):
            raise Http404
        stored = LegalText.objects.filter(page=page, language=language).first()
        text = request.POST.get("text", stored.text if stored else "")
        action = request.POST.get("action", "publish" if "text" in request.POST else "")
        has_draft = page == LegalPage.PRIVACY
        if has_draft and (action == "replace" or (action == "draft" and not text.strip())):
            with translation.override(language):
                text, action = import_string(settings.PRIVACY_DRAFT)(), "drafted"
        form = LegalTextForm({"text": text}) if action in {"publish", "preview"} else None
        if form and action == "publish" and form.is_valid():
            self._publish(request, page, language, form.cleaned_data["text"])
            return redirect("admin:core_legaltext_changelist")
        context = {
            "title": LegalPage(page).label,
            "page": page,
            "language": language,
            "stored": stored,
            "text": text,
            "errors": form["text"].errors if form else [],
            "action": action,
            "has_draft": has_draft,
            "limit": MAX_LEGAL_LENGTH,
            "preview": as_html(text[:MAX_LEGAL_LENGTH]) if action == "preview" else "",
        }
        return self._render(request, "write.html", context)

    def _publish(self, request: HttpRequest, page: str, language: str, text: str) -> None:
        if text:
            LegalText.objects.update_or_create(
                page=page, language=language, defaults={"text": text}
            )
            self.message_user(request, _("The text is published."))
        else:
            LegalText.objects.filter(page=page, language=language).delete()
            self.message_user(request, _("The text is empty, so it is not shown on the site."))

    def _render(self, request: HttpRequest, name: str, context: dict[str, Any]) -> HttpResponse:
        context = self.admin_site.each_context(request) | context
        return render(request, f"admin/core/legaltext/{name}", context)
