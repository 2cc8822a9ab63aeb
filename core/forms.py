"""What the forms of every app share."""

from typing import Any

from django import forms


class MultilineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, and sends two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")
