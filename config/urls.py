from django.contrib import admin
from django.templatetags.static import static
from django.urls import include, path
from django.views.generic import RedirectView

from config import error_pages, views
from config.admin import one_time_link
from config.backup import pages as backups
from config.bundle import pages as bundle
from config.server import health, house_password

urlpatterns = [
    path("", include("lobby.urls")),
    path("", include("cases.urls")),
    path("cards/", include("games.cards.urls")),
    path("werewolf/", include("games.werewolf.urls")),
    path("detective/", include("games.detective.urls")),
    path("f/", include("games.detective.paper.accusing")),
    path("arcade/", include("games.arcade.urls")),
    path("gastgeber/", include("config.host.urls")),
    path("healthz", health.page),
    path("door/", house_password.password_page, name="door"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("favicon.ico", RedirectView.as_view(url=static("config/favicon.ico"))),
    path("admin/setup/<str:token>/", one_time_link.create_admin, name="admin-setup"),
    path("admin/bundle/", admin.site.admin_view(bundle.page), name="admin-bundle"),
    path("admin/backups/", admin.site.admin_view(backups.page), name="admin-backups"),
    path("admin/backups/<str:name>", admin.site.admin_view(backups.download), name="admin-backup"),
    path("admin/", admin.site.urls),
]

handler400 = error_pages.bad_request
handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler500 = error_pages.server_error
