import uuid

import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="LegalText",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "page",
                    models.CharField(
                        choices=[
                            ("imprint", "Legal notice"),
                            ("privacy", "Privacy notice"),
                            ("terms", "House rules"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "language",
                    models.CharField(
                        choices=[("en-gb", "English"), ("de", "Deutsch")], max_length=10
                    ),
                ),
                ("text", models.TextField(max_length=50000, verbose_name="text")),
                ("changed_at", models.DateTimeField(auto_now=True)),
            ],
            options={
                "verbose_name": "legal page",
                "verbose_name_plural": "legal pages",
                "constraints": [
                    models.UniqueConstraint(fields=("page", "language"), name="legal_text_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="SiteSettings",
            fields=[
                (
                    "id",
                    models.PositiveSmallIntegerField(
                        default=1, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        default="Stammtisch",
                        help_text="On every page, in mail and on the home screen. At most 40 characters.",
                        max_length=40,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f-\\x9f\\u2028-\\u202e\\u2066-\\u2069]",
                                "This cannot contain line breaks, control characters or direction overrides.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name of the site",
                    ),
                ),
                (
                    "welcome",
                    models.CharField(
                        blank=True,
                        help_text="Greets newcomers, and ends pages and mail. At most 160 characters. Leave it empty for the usual words, in each reader’s language.",
                        max_length=160,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f-\\x9f\\u2028-\\u202e\\u2066-\\u2069]",
                                "This cannot contain line breaks, control characters or direction overrides.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="line of welcome",
                    ),
                ),
                (
                    "signup",
                    models.CharField(
                        choices=[
                            ("anybody", "Anybody"),
                            ("invited", "By invitation"),
                            ("nobody", "Nobody"),
                        ],
                        default="anybody",
                        help_text="For invitations, you get a link to pass on once you have saved. A club’s invitation link counts too, and so does being a club’s member.",
                        max_length=20,
                        verbose_name="who may sign up",
                    ),
                ),
                ("invitation", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "guests_may_play",
                    models.BooleanField(
                        default=True,
                        help_text="Without this, it takes an account to start a match or to join a club. Guests finish their matches, a club’s members play on, and personal links always work.",
                        verbose_name="guests may play",
                    ),
                ),
                (
                    "founders",
                    models.CharField(
                        choices=[
                            ("accounts", "Anybody with an account"),
                            ("administrators", "Only administrators"),
                        ],
                        default="accounts",
                        max_length=20,
                        verbose_name="who may found a club",
                    ),
                ),
            ],
            options={
                "verbose_name": "site settings",
                "verbose_name_plural": "site settings",
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("id", 1)), name="one_site")
                ],
            },
        ),
    ]
