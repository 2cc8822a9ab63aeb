"""Signs a browser in without the form."""

from django.test import Client


def session_cookie(user):
    """Sign the user in. This needs the site's database, so it belongs inside `site.call`."""
    client = Client()
    client.force_login(user)
    [cookie] = client.cookies.values()
    return {"name": cookie.key, "value": cookie.value}


def add_cookie(site, page, cookie):
    page.context.add_cookies([{**cookie, "url": site.url}])
