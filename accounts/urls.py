from django.urls import path

from accounts import api
from accounts.views import PlayerPage

urlpatterns = [
    path("account", PlayerPage.as_view(template_name="accounts/account.html"), name="account"),
    path("transfer", api.TransferView.as_view()),
    path("me", api.MeView.as_view(), name="me"),
]
