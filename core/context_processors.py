from django.http import HttpRequest

from core.site import current_site


def site(request: HttpRequest) -> dict[str, object]:
    # A template calls the function only where it uses the name.
    return {"this_site": current_site}
