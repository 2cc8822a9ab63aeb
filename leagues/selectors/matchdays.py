"""Who comes to a matchday, and how its tables stand. No round's state is ever loaded here."""

from dataclasses import dataclass, field
from datetime import timedelta
from hashlib import sha256
from uuid import UUID

from django.db.models import Count, F, Max, OuterRef, Q, QuerySet, Subquery, Sum
from django.utils import timezone

from accounts.models import User
from core.names import fold
from games.models import Event, Match, Seat
from games.rules.clock import Clock, Phase
from games.selectors.uptime import settle_all
from leagues.models import Attendance, Matchday, Member, Table


@dataclass
class TableRow:
    table: Table
    seats: list[Attendance] = field(default_factory=list)
    #: The round on the board, from 1. Before the first deal, and in person, it is 0.
    round: int = 0
    #: The scores that were entered by hand, by round and seat.
    sheet: list[list[int]] = field(default_factory=list)
    clock: Clock | None = None

    @property
    def time_left(self) -> timedelta | None:
        if self.clock is None or self.clock.left is None:
            return None
        return max(self.clock.left, timedelta())

    @property
    def awaits_ready(self) -> bool:
        return self.clock is not None and self.clock.phase in {Phase.WAITING, Phase.BETWEEN}


@dataclass
class Board:
    """A matchday's draw, as a preview or as it is being played."""

    tables: list[TableRow]
    #: Those who are there to play and have no table: byes, or those who miss the final.
    unseated: list[Attendance]
    away: list[Attendance]

    @property
    def on_paper(self) -> list[TableRow]:
        return [row for row in self.tables if row.table.in_person]

    @property
    def on_the_clock(self) -> list[TableRow]:
        return [row for row in self.tables if row.table.is_unfinished and not row.table.in_person]

    @property
    def overdue(self) -> list[TableRow]:
        return [row for row in self.tables if row.table.is_overdue]

    @property
    def alphabetical(self) -> list[Attendance]:
        seated = [seat for row in self.tables for seat in row.seats]
        return sorted(seated + self.unseated, key=_by_player)

    def next_to_score(self, after: Table) -> Table | None:
        """The next table on paper whose sheet is empty, or shorter than that of this one."""
        rounds = max((len(row.sheet) for row in self.tables if row.table == after), default=0)
        behind = [
            row.table
            for row in self.on_paper
            if row.table != after and row.table.is_unfinished and len(row.sheet) < max(rounds, 1)
        ]
        return min(behind, key=lambda table: table.number < after.number, default=None)


@dataclass
class Answers:
    """Those who gave one answer before the draw. `rows` is empty if they are too many to name."""

    total: int
    rows: list[Attendance]


def board_of(matchday: Matchday) -> Board:
    sheets = Event.objects.filter(match=OuterRef("match"), kind=Event.Kind.SCORES)
    tables = matchday.tables.select_related("match").annotate(
        dealt=F("match__current_round__number"),
        scores=Subquery(sheets.order_by("-number").values("params")[:1]),
    )
    rows = {
        table.pk: TableRow(
            table,
            round=0 if table.dealt is None else table.dealt + 1,
            sheet=table.scores["rounds"] if table.scores else [],
        )
        for table in tables
    }
    started = [(row, row.table.match.clock) for row in rows.values() if row.table.match]
    clocks = settle_all([clock for _, clock in started], timezone.now())
    for (row, _), clock in zip(started, clocks, strict=True):
        row.clock = clock

    board = Board(list(rows.values()), unseated=[], away=[])
    people = ["entry__member", "substitute"]
    if matchday.is_ahead:
        people = ["entry__member__user", "substitute__user"]
    for attendance in matchday.attendances.select_related(*people, "seat"):
        if attendance.table_id in rows:
            attendance.table = rows[attendance.table_id].table
            rows[attendance.table_id].seats.append(attendance)
        elif will_play(matchday, attendance):
            board.unseated.append(attendance)
        elif attendance.entry.withdrawn_at is None:
            board.away.append(attendance)
    board.unseated.sort(key=_by_player)
    board.away.sort(key=_by_player)
    return board


def roll_of(matchday: Matchday) -> list[Attendance]:
    """Every entrant by name. Those who have said nothing yet get a row that is not saved."""
    said = {row.entry_id: row for row in matchday.attendances.select_related("substitute__user")}
    roll = []
    for entry in matchday.league.entries.filter(withdrawn_at=None).select_related("member__user"):
        attendance = said.get(entry.pk) or Attendance(matchday=matchday)
        attendance.entry = entry
        roll.append(attendance)
    return sorted(roll, key=lambda attendance: fold(attendance.entry.member.label))


def own_attendance(matchday: Matchday, member: Member) -> Attendance | None:
    """The place in which they play, or else the one that a substitute has taken for them."""
    rows = matchday.attendances.filter(Q(entry__member=member) | Q(substitute=member))
    own = [
        row
        for row in rows.select_related("entry__member", "substitute", "table__match")
        if row.entry.withdrawn_at is None or row.table or will_play(matchday, row)
    ]
    if own or not matchday.is_ahead:
        return min(own, key=lambda row: row.player != member, default=None)
    entry = member.entries.filter(league=matchday.league_id, withdrawn_at=None).first()
    return Attendance(matchday=matchday, entry=entry) if entry else None


def online_match_of(player: User, *, league_id: UUID, number: int) -> UUID | None:
    """The unfinished match in which they have a seat on that matchday, unless it is on paper."""
    seats = Seat.objects.filter(
        player=player,
        match__league_table__matchday__league=league_id,
        match__league_table__matchday__number=number,
    )
    seats = seats.exclude(match__status=Match.Status.FINISHED)
    online = seats.exclude(match__clock_kind=Match.ClockKind.NONE)
    return online.values_list("match", flat=True).order_by("pk").first()


def answers_of(matchday: Matchday, status: Attendance.Status, *, at_most: int) -> Answers:
    rows = matchday.attendances.filter(status=status, entry__withdrawn_at=None)
    total = rows.count()
    named = rows.select_related("entry__member", "substitute") if 0 < total <= at_most else []
    return Answers(total, sorted(named, key=lambda row: fold(row.entry.member.label)))


def will_play(matchday: Matchday, attendance: Attendance) -> bool:
    if matchday.is_ahead and not attendance.player.user.can_take_part:
        return False
    if attendance.status == Attendance.Status.EXPECTED:
        return not matchday.seats_only_those_present
    return attendance.status == Attendance.Status.PRESENT


def members_not_entered(matchday: Matchday) -> QuerySet[Member]:
    entered = matchday.league.entries.filter(withdrawn_at=None).values("member")
    return Member.objects.filter(club=matchday.league.club_id, left_at=None).exclude(pk__in=entered)


def check_in_is_open(matchday: Matchday) -> bool:
    opens = matchday.check_in_at
    return matchday.is_ahead and opens is not None and opens <= timezone.now()


def stamp_of(matchday: Matchday) -> str:
    """All that a matchday's desk depends on. A page that is current is not sent again."""
    if matchday.status not in Matchday.PLAYED:
        parts = matchday.league.revision, matchday.roll_revision, check_in_is_open(matchday)
        return ":".join(map(str, parts))
    unfinished = ~Q(match__status=Match.Status.FINISHED)
    # The length of a sealed match's log would tell how many moves lie behind the seal.
    sealed = Q(match__clock_kind=Match.ClockKind.SEALED)
    events = Event.objects.filter(sealed, match__in=matchday.tables.values("match"))
    play = matchday.tables.aggregate(
        logged=Sum("match__log_length", filter=~sealed, default=0),
        turned=Max("match__clock_since", filter=sealed),
        overdue=Count("pk", filter=unfinished & Q(closes_at__lt=timezone.now())),
    )
    logged = play["logged"] + events.exclude(kind=Event.Kind.OPENED).count()
    turned = play["turned"].timestamp() if play["turned"] else ""
    return f"{matchday.league.revision}:{logged}:{turned}:{play['overdue']}"


def draw_stamp(matchday: Matchday) -> str:
    """It changes with a swap, a new draw, publishing and added time, and with nothing else."""
    seating = matchday.attendances.exclude(table=None).order_by("pk")
    seats = seating.values_list("entry", "substitute", "position", "table", "table__match")
    added = Event.objects.filter(kind=Event.Kind.TIME_ADDED, match__league_table__matchday=matchday)
    return sha256(repr((list(seats), added.count())).encode()).hexdigest()[:16]


def public_stamp_of(matchday: Matchday) -> str:
    """The same for the entrants' page, which shows no clock, and so outlasts most moves."""
    if matchday.status not in Matchday.PLAYED:
        return stamp_of(matchday)
    seats = Seat.objects.filter(match__league_table__matchday=matchday).order_by("pk")
    shown = seats.values_list(
        *("total", "place", "forfeited", "match__status", "match__was_called_off"),
        *("match__current_round__number", "match__clock_holds"),
    )
    return f"{matchday.league.revision}:{sha256(repr(list(shown)).encode()).hexdigest()[:16]}"


def _by_player(attendance: Attendance) -> str:
    return fold(attendance.player.label)
