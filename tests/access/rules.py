"""Who may use each address. An address goes by its name, or by its route if it has none."""

from dataclasses import dataclass

#: None of them has anything to do with the club, its matches or the owner's things.
OUTSIDERS = ("stranger", "guest", "player", "other organiser")
#: The member belongs to the club, and has no office, seat or entry.
VISITORS = (*OUTSIDERS, "member")


@dataclass(frozen=True)
class Rule:
    #: Who must get in, which proves that the address leads somewhere.
    rightful: str
    #: The visitors who get in too. All others must be refused.
    admits: tuple[str, ...] = ()
    #: Where the club is public, everybody may read this.
    opens_with_club: bool = False
    #: The address is itself a key, so it may show what it is a key to.
    is_key: bool = False
    #: It answers others politely, but does something only for the rightful user.
    ignores_others: bool = False
    #: Whoever has no account is refused, even where the club is public.
    needs_token: bool = False
    #: Where the club is public, an outsider may send something here.
    hears_outsiders: bool = False
    #: Where the club is public, it acts for anybody with an account.
    takes_any_account: bool = False
    #: It is refused even to the user with the best claim.
    is_shut: bool = False


ANYBODY = Rule("stranger", VISITORS)
LINK_HOLDERS = Rule("stranger", VISITORS, is_key=True)
SIGNED_IN = Rule("owner", VISITORS[1:])
ACCOUNTS = Rule("owner", VISITORS[2:])
OWNER = Rule("owner")
OWNER_IN_EFFECT = Rule("owner", VISITORS[1:], ignores_others=True)
CLUB_READERS = Rule("member", ("member",), opens_with_club=True)
ASKERS = Rule("member", ("member",), opens_with_club=True, hears_outsiders=True)
#: An embed reads no cookies. A calendar sends none, so members have an address with a key instead.
PUBLIC_CLUBS_ONLY = Rule("member", opens_with_club=True, is_shut=True)
MEMBERS = Rule("member", ("member",))
#: Where the club is public, any account may enter, and so becomes a member.
ENTRANTS_TO_BE = Rule("member", ("member",), takes_any_account=True)
#: The same in the API, where only an account can have a token.
CLUB_CALLERS = Rule("member", ("member",), opens_with_club=True, needs_token=True)
ORGANISERS = Rule("organiser")
ARBITERS = Rule("organiser")
#: Every club has a desk, which holds its own disputes alone.
ANY_ARBITER = Rule("organiser", ("other organiser",))
ADMINISTRATORS = Rule("administrator")
SCRAPER = Rule("scraper")
NOBODY = Rule("administrator", is_shut=True)

TABLE = [
    # The site, and accounts
    (ANYBODY, "", "manifest service_worker offline healthz legal"),
    (SCRAPER, "", "metrics"),
    (ANYBODY, "account_", "signup login logout inactive request_login_code confirm_login_code"),
    (ANYBODY, "account_", "reset_password reset_password_done reset_password_from_key_done"),
    (LINK_HOLDERS, "account_", "reset_password_from_key confirm_email"),
    (ACCOUNTS, "account_", "change_password set_password reauthenticate email"),
    (ANYBODY, "accounts:", "language"),
    (LINK_HOLDERS, "accounts:", "unsubscribe setup home_screen invited"),
    (SIGNED_IN, "accounts:", "settings export delete mail_settings notices clear_news add_device"),
    (SIGNED_IN, "accounts:", "blocks block unblock"),
    (ACCOUNTS, "accounts:", "tokens"),
    (OWNER, "accounts:", "revoke_token test_device remove_device"),
    # Matches. These are the club's, and the owner has a seat. Those before the start are outside
    # any club, so whoever knows the id may take an open seat. The owner hosts them.
    (ANYBODY, "games:", "home next banner lobby rules lesson new play_a_bot seek length"),
    (OWNER, "games:", "wake_seek end_seek"),
    (CLUB_READERS, "games:", "table chat replay attempt record"),
    (ANYBODY, "games:", "join"),
    (SIGNED_IN, "games:", "vacation decline_invitation"),
    (OWNER_IN_EFFECT, "games:", "end_vacation"),
    (OWNER, "games:", "play ready open_turn propose answer resign guess leave rematch"),
    (OWNER, "games:", "say mute unmute"),
    (OWNER, "games:", "seat_bot open_seat invite withdraw_invitation call_off"),
    # The API, where only an account can have a token
    (ANYBODY, "", "api/^(?:v1/?)?$ api:api-root api:openapi-json api:openapi-view"),
    (ACCOUNTS, "api:", "who_am_i list_waiting list_matches create_match join"),
    (ACCOUNTS, "api:", "list_seeks create_seek"),
    (CLUB_CALLERS, "api:", "read_match read_record open_turn"),
    (CLUB_READERS, "api:", "read_standings"),
    (OWNER, "api:", "act resign leave call_off end_seek"),
    # Clubs
    (ANYBODY, "leagues:", "clubs player player_against ranking"),
    (LINK_HOLDERS, "leagues:", "invitation personal_link member_calendar"),
    (ACCOUNTS, "leagues:", "new_club choose_listing"),
    (CLUB_READERS, "leagues:", "club leave_club announcements withdraw_request"),
    (ASKERS, "leagues:", "ask_to_join"),
    (ORGANISERS, "leagues:", "accept_request decline_request name_venue"),
    (ORGANISERS, "leagues:", "announce correct_announcement"),
    (ORGANISERS, "leagues:", "pin_announcement withdraw_announcement"),
    (ORGANISERS, "leagues:", "club_settings replace_invitation roster roster_preview"),
    (ORGANISERS, "leagues:", "members link_sheet member remove_member readmit_member"),
    (ORGANISERS, "leagues:", "appoint relieve appoint_arbiter relieve_arbiter"),
    (ORGANISERS, "leagues:", "replace_link mail_link choose_duplicate merge_members"),
    (ORGANISERS, "leagues:", "member_vacation end_member_vacation"),
    # Leagues
    (CLUB_READERS, "leagues:", "league terms breakdown chart projector posts post matchday"),
    (CLUB_READERS, "leagues:", "standings_csv standings_xlsx"),
    (PUBLIC_CLUBS_ONLY, "leagues:", "calendar"),
    (MEMBERS, "leagues:", "enter check_in excuse"),
    (ORGANISERS, "leagues:", "new_league edit_league league_settings delete_league desk"),
    (ORGANISERS, "leagues:", "entrants enter_ticked enter_all withdraw close_season next_season"),
    (ORGANISERS, "leagues:", "move_matchday skip_matchday cancel_matchday matchday_venue"),
    (ORGANISERS, "leagues:", "matchday_desk draw swap publish take_back"),
    (ORGANISERS, "leagues:", "tick tick_all walk_in substitute remove_substitute"),
    (ORGANISERS, "leagues:", "pause resume add_time table_venue let_stand table_desk"),
    (ORGANISERS, "leagues:", "scores print_seating print_sheets"),
    # Series
    (CLUB_READERS, "leagues:", "series series_player past_season"),
    (PUBLIC_CLUBS_ONLY, "leagues:", "embed series_embed"),
    (MEMBERS, "leagues:", "leave_series"),
    (ENTRANTS_TO_BE, "leagues:", "enter_series"),
    (ORGANISERS, "leagues:", "split_league series_desk move_player"),
    (ORGANISERS, "leagues:", "import_season season_preview undo_season"),
    # Disputes. Whoever may see the match may read its rulings, but not the statements.
    (CLUB_READERS, "disputes:", "of_match dispute"),
    (SIGNED_IN, "disputes:", "mine"),
    (OWNER, "disputes:", "raise answer appeal"),
    (ORGANISERS, "disputes:", "name_arbiter"),
    (ANY_ARBITER, "admin:", "index login jsi18n disputes_dispute_changelist"),
    (ARBITERS, "admin:disputes_dispute_", "change look rule reverse"),
    # Reports. What the reporter and the person ruled on are told needs only its address.
    (ANYBODY, "moderation:", "report"),
    (LINK_HOLDERS, "moderation:", "outcome rulings appeal"),
    (ANY_ARBITER, "admin:", "moderation_case_changelist"),
    (ARBITERS, "admin:moderation_case_", "change rule reverse dismiss person take_up"),
    # The rest of the admin site
    (ANYBODY, "admin:", "logout"),
    (ADMINISTRATORS, "admin:", "password_change password_change_done app_list view_on_site"),
    (ADMINISTRATORS, "admin:", "auth_user_password_change accounts_user_reset_link"),
    (ADMINISTRATORS, "admin:core_", "sitesettings_changelist legaltext_changelist legaltext_write"),
    (ADMINISTRATORS, "admin:", "backups backup released_app_list"),
    (ADMINISTRATORS, "admin:accounts_user_", "changelist add change history delete"),
    (ADMINISTRATORS, "admin:auth_group_", "changelist add change history delete"),
    (ADMINISTRATORS, "admin:account_emailaddress_", "changelist add change history delete"),
    (ADMINISTRATORS, "admin:accounts_mail_", "changelist change history delete"),
    (ADMINISTRATORS, "admin:games_match_", "changelist change history"),
    (ADMINISTRATORS, "admin:leagues_club_", "changelist change history"),
    (ADMINISTRATORS, "admin:leagues_league_", "changelist change history"),
    (NOBODY, "admin:leagues_", "club_add club_delete league_add league_delete"),
    (NOBODY, "admin:", "autocomplete accounts_mail_add games_match_add games_match_delete"),
    (ADMINISTRATORS, "admin/", "(?P<url>.*)$ auth/group/<path:object_id>/"),
    (ADMINISTRATORS, "admin/", "accounts/user/<path:object_id>/ accounts/mail/<path:object_id>/"),
    (ADMINISTRATORS, "admin/", "account/emailaddress/<path:object_id>/"),
    (ADMINISTRATORS, "admin/", "games/match/<path:object_id>/"),
    (ADMINISTRATORS, "admin/", "leagues/club/<path:object_id>/ leagues/league/<path:object_id>/"),
]

RULES = {prefix + name: rule for rule, prefix, names in TABLE for name in names.split()}
