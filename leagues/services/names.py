"""Replacing somebody's name wherever it is written down, and putting it back."""

from random import Random
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.mail.readers import readers_locale
from accounts.models import User
from accounts.names import generate_name
from accounts.personal_data import rename_in_waiting_mail
from accounts.privacy import rename_everywhere
from core.names import is_label_of
from core.refusals import Conflict
from leagues.models import Entry, Member, Post
from leagues.services.members import locked_leagues_of, locked_memberships, renumber_namesakes


@transaction.atomic
def reset_name(*, user: User) -> dict[str, Any]:
    """Their names in clubs and chats go too, since they may have changed their own since."""
    user.refresh_from_db(from_queryset=User.objects.select_for_update(no_key=True))
    if user.deleted_at:
        raise Conflict(_("That account has been deleted, and its name with it."))
    old = user.name
    members = dict(user.memberships.exclude(name=old).values_list("pk", "name"))
    messages = dict(user.messages.exclude(name=old).values_list("pk", "name"))
    # Not what a club calls them, which may be their real name, and which an organiser can restore.
    barred = sorted({old, *messages.values()} - set(user.barred_names))
    user.barred_names += barred
    user.save(update_fields=["barred_names"])
    new = _neutral_name(user)
    rename_everywhere(user=user, name=new)
    return {
        "old": old,
        "new": new,
        "barred": barred,
        "members": {str(pk): name for pk, name in members.items()},
        "messages": {str(pk): name for pk, name in messages.items()},
    }


@transaction.atomic
def restore_name(*, user: User, done: dict[str, Any]) -> None:
    """A name that they or an organiser have chosen since stays."""
    user.refresh_from_db(from_queryset=User.objects.select_for_update(no_key=True))
    if user.deleted_at:
        raise Conflict(_("That account has been deleted, and its name with it."))
    old, new = done["old"], done["new"]
    if new in user.barred_names:
        raise Conflict(_("The name has since been reset again. Reverse that first."))
    user.barred_names = [name for name in user.barred_names if name not in done["barred"]]
    user.save(update_fields=["barred_names"])
    with locked_memberships(user) as members, locked_leagues_of(*members):
        in_clubs = {
            member.pk: done["members"].get(str(member.pk), old)
            if member.name == new
            else member.name
            for member in members
        }
        rename_everywhere(user=user, name=old if user.name == new else user.name)
        for member in user.memberships.all():
            rename_member(member, in_clubs[member.pk])
        for pk, name in done["messages"].items():
            user.messages.filter(pk=pk).update(name=name)


def rename_member(member: Member, name: str) -> None:
    """In the club's posts too. Call it under the locks of their club and leagues."""
    if name == member.name:
        return
    Member.objects.filter(pk=member.pk).update(name=name, folded_name=name, namesake=0)
    _rename_in_posts(member, name)
    rename_in_waiting_mail(member.name, alias=name)
    renumber_namesakes(member.club)


def _neutral_name(user: User) -> str:
    """In their own language, and the same each time, so that a preview can show it."""
    source = Random(user.public_id.int)
    with readers_locale(user, ""):
        while user.is_barred_from(name := generate_name(source)):
            pass
    return name


def _rename_in_posts(member: Member, alias: str) -> None:
    owners = dict(Entry.objects.filter(league__club=member.club).values_list("pk", "member"))

    def is_theirs(row: dict[str, Any]) -> bool:
        if row["entry"] in owners:
            return owners[row["entry"]] == member.pk
        # The entry has since been removed or merged, and only the name is left to go by.
        return is_label_of(row["name"], member.name)

    for post in Post.objects.filter(league__club=member.club, params__has_key="rows"):
        rows = post.params["rows"]
        if theirs := [row for row in rows if is_theirs(row)]:
            for row in theirs:
                row["name"] = alias
            if "champions" in post.params:
                post.params["champions"] = [row["name"] for row in rows if row["place"] == 1]
            post.save(update_fields=["params"])
