import os
from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from config.server import access_log, house_password, proxies  # noqa: E402 (these need the apps, which the line above loads)
from lobby.urls import socket_patterns  # noqa: E402


class Pages(ASGIHandler):
    def create_request(self, scope: Any, body_file: Any) -> Any:
        """`serve` hands a body over as a file: see `http_bodies`."""
        return super().create_request(scope, scope.get("body_file", body_file))


async def refuse_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


routes: list[Any] = [*socket_patterns, re_path("", refuse_socket)]  # type: ignore[arg-type]
application: Any = ProtocolTypeRouter({"http": Pages(), "websocket": house_password.SocketGate(URLRouter(routes))})
if settings.LOG_LEVEL == "INFO":
    application = access_log.AccessLog(application)
application = proxies.BehindProxies(application, settings.TRUSTED_PROXIES)
