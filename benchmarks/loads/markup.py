"""Reading our own pages, more cheaply than a parser could."""

import re
from html import unescape


def tag_with(html: str, text: str) -> dict[str, str]:
    """The attributes of the first tag that holds this text, if there is one."""
    if (at := html.find(text)) < 0:
        return {}
    tag = html[html.rfind("<", 0, at) : html.find(">", at)]
    return {name: unescape(value) for name, value in re.findall(r'([\w-]+)="([^"]*)"', tag)}


def form_with(html: str, text: str) -> tuple[str, dict[str, str]]:
    """Where the button or the form with this text in its tag posts, and the hidden fields."""
    at = html.index(text)
    markup = html[html.rindex("<form", 0, at) : html.index("</form>", at)]
    form, button = tag_with(markup, "form"), tag_with(markup, text)
    inputs = [tag_with(tag, "input") for tag in re.findall(r"<input[^>]*>", markup)]
    hidden = {tag["name"]: tag.get("value", "") for tag in inputs if tag.get("type") == "hidden"}
    return button.get("formaction") or form.get("hx-post") or form["action"], hidden
