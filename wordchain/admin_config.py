from django.contrib.admin.apps import AdminConfig


class DeskConfig(AdminConfig):
    default_site = "wordchain.admin_site.Desk"
