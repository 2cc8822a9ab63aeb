"""What players and organisers write on a dispute's pages."""

from contextlib import suppress
from typing import Any

from django import forms
from django.utils.text import capfirst, format_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.forms import MultilineField
from games.models import Message, Move, Seat
from games.selectors.table import VisibleTable
from leagues.disputes import limits
from leagues.disputes.models import Dispute
from leagues.disputes.selectors.access import candidates_for
from leagues.disputes.selectors.options import name_in_club, numbered
from leagues.disputes.selectors.players import moves_to_dispute
from leagues.disputes.wording import move_in_words


class WordsField(MultilineField):
    def __init__(self, **kwargs: Any) -> None:
        help_text = format_lazy(
            _("At most {limit} characters. The other players and the arbiter read it."),
            limit=limits.MAX_TEXT_LENGTH,
        )
        widget = forms.Textarea({"rows": 4})
        super().__init__(
            max_length=limits.MAX_TEXT_LENGTH, help_text=help_text, widget=widget, **kwargs
        )


class DisputeForm(forms.Form):
    move = forms.TypedChoiceField(
        label=_("What is it about?"), coerce=int, empty_value=None, required=False
    )
    kind = forms.ChoiceField(
        label=_("What went wrong?"),
        choices=lambda: [(kind.value, capfirst(kind.label)) for kind in Dispute.Kind],
        widget=forms.RadioSelect,
    )
    text = WordsField(label=_("What happened, and what do you ask for?"))

    def __init__(self, *args: Any, seat: Seat, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.match = seat.match
        chosen = None
        with suppress(TypeError, ValueError):
            chosen = int(self["move"].value())
        names = VisibleTable(self.match, None).names
        self.fields["move"].choices = [("", _("The result"))] + [  # type: ignore[attr-defined]
            (move.number, move_in_words(move, names, seat.position))
            for move in moves_to_dispute(seat, including=chosen)
        ]

    def clean_move(self) -> Move | None:
        return self.match.moves.filter(number=self.cleaned_data["move"]).first()


class ReportForm(forms.Form):
    """A dispute about a message in the table's chat."""

    kind = forms.ChoiceField(
        label=_("What went wrong?"),
        choices=lambda: [
            (kind.value, capfirst(kind.label)) for kind in (Dispute.Kind.CONDUCT, Dispute.Kind.TALK)
        ],
        widget=forms.RadioSelect,
    )
    text = WordsField(label=_("What happened, and what do you ask for?"))

    def __init__(self, *args: Any, message: Message, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.message = message

    def clean(self) -> dict[str, Any]:
        return self.cleaned_data | {"message": self.message}


class StatementForm(forms.Form):
    text = WordsField(label=_("Your statement"))


class AppealForm(forms.Form):
    text = WordsField(label=_("Why is the ruling wrong?"))


class CandidateField(forms.ModelChoiceField[User]):
    def label_from_instance(self, obj: User) -> str:
        if obj.is_guest:
            return _("%(name)s (has to sign up first)") % {"name": name_in_club(obj)}
        return str(obj) if obj.barred_names else f"{obj} ({obj.username})"


class ArbiterForm(forms.Form):
    arbiter = CandidateField(
        User.objects.none(),
        label=_("Who is to hear it?"),
        help_text=_("They can rule on this one dispute, and on no other."),
    )

    def __init__(self, *args: Any, dispute: Dispute, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.candidates = numbered(candidates_for(dispute), dispute).order_by(
            "is_guest", "folded_name", "pk"
        )
        self.fields["arbiter"].queryset = self.candidates  # type: ignore[attr-defined]
