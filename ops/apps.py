from django.apps import AppConfig
from django.contrib.admin import apps


class OpsConfig(AppConfig):
    name = "ops"


class AdminConfig(apps.AdminConfig):
    default = False
    default_site = "ops.admin_site.AdminSite"
