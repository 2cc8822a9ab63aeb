"""The legal notice, the privacy notice and the house rules, as their readers get them."""

import re
from functools import lru_cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.views.decorators.http import require_safe
from markdown_it import MarkdownIt

from core.models import LegalPage, LegalText
from core.site import current_site

#: What a draft leaves for the operator to fill in.
PLACEHOLDER = re.compile(r"\[\[[^\[\]]*\]\]")

# An address needs its line breaks. A picture would be fetched from another host, so it becomes a
# link. The library itself refuses links that run a script.
_markdown = MarkdownIt("js-default", {"html": False, "breaks": True}).disable("image")


def unwritten_legal_pages() -> list[LegalPage]:
    """Those that exist in no language."""
    return [page for page in LegalPage if page not in current_site().legal_pages]


@lru_cache(maxsize=len(LegalPage) * len(settings.LANGUAGES))
def as_html(text: str) -> SafeString:
    """The page has its own title, so the text's headings start one level below that."""
    tokens = _markdown.parse(text)
    headings = [token for token in tokens if token.type in {"heading_open", "heading_close"}]
    top = min((int(token.tag[1]) for token in headings), default=0)
    for token in headings:
        token.tag = f"h{min(int(token.tag[1]) - top + 2, 6)}"
    for token in tokens:
        # A column's alignment is an inline style, which the content policy forbids.
        token.attrs.pop("style", None)
    return SafeString(_markdown.renderer.render(tokens, _markdown.options, {}))


@require_safe
def legal_page(request: HttpRequest, page: str) -> HttpResponse:
    """In the language that `?lang=` names, or else the reader's, or else any."""
    texts = {text.language: text for text in LegalText.objects.filter(page=page)}
    if not texts:
        raise Http404
    wanted = [request.GET.get("lang"), get_language(), *texts]
    text = next(texts[language] for language in wanted if language in texts)
    context = {"text": text, "html": as_html(text.text), "is_fallback": get_language() not in texts}
    return render(request, "legal/page.html", context)
