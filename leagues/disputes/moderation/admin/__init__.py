"""Reports at the arbiter's desk."""

from django.contrib import admin

from leagues.disputes.moderation.admin.queue import CaseAdmin
from leagues.disputes.moderation.models import Case

admin.site.register(Case, CaseAdmin)
