from playwright.sync_api import expect

from accounts.models import User
from leagues.models import Club, Member
from leagues.services.rosters import begin_import
from tests.browser.sessions import add_cookie, session_cookie
from tests.support.browser import assert_accessible

LIST = f"""Lang;Eva;eva@example.org
{"W" * 30};Max;{"m" * 60}@example.org
Roth;Otto;
Roth;Otto;"""


def set_up_preview():
    club = Club.objects.create(name="Zum Anker")
    user = User.objects.create_user("organiser-of-the-anker", name="Olga")
    club.members.create(user=user, name="Olga", is_organiser=True)
    return session_cookie(user), begin_import(club=club, data=LIST.encode()).get_absolute_url()


def member_names():
    return sorted(Member.objects.filter(club__name="Zum Anker").values_list("name", flat=True))


def test_columns_and_ticks_are_set_by_keyboard_in_german_on_a_phone(site, new_page):
    cookie, path = site.call(set_up_preview)
    page = new_page("phone", locale="de-DE")
    add_cookie(site, page, cookie)
    page.goto(site.url + path)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(page)

    first_name = page.get_by_label("Name oder Vorname")
    expect(first_name).to_have_accessible_description(
        "Diese Spalte ist nur geraten. Bitte prüfe sie."
    )
    first_name.focus()
    for key in ["ArrowDown", "Tab", "ArrowUp"]:
        page.keyboard.press(key)
    page.get_by_role("checkbox", name="Max").focus()
    for key in ["Space", "Shift+Tab", "Shift+Tab", "Space", "Enter"]:  # The duplicate is first.
        page.keyboard.press(key)
    expect(page.get_by_role("checkbox", name="Eva Lang")).to_be_checked()
    expect(page.get_by_role("checkbox", name="Max")).not_to_be_checked()
    page.get_by_role("button", name="Diese Liste importieren").press("Enter")

    expect(page.get_by_role("heading", level=1)).to_have_text("Die Liste ist importiert")
    assert site.call(member_names) == ["Eva Lang", "Olga", "Otto Roth", "Otto Roth"]
