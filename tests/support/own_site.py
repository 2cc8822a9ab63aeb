"""Changing the site's settings and legal pages, as its administrator would."""

from core.models import LegalText, SiteSettings


def set_site(**values):
    return SiteSettings.objects.update_or_create(defaults=values)[0]


def write_legal(page="imprint", language="de", text="Die Wirtin"):
    LegalText.objects.update_or_create(page=page, language=language, defaults={"text": text})
