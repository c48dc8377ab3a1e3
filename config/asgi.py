import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()

from lobby.urls import socket_patterns  # noqa: E402 (needs the apps, which the line above loads)


async def refuse_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


routes: list[Any] = [*socket_patterns, re_path("", refuse_socket)]  # type: ignore[arg-type]
application = ProtocolTypeRouter({"http": pages, "websocket": URLRouter(routes)})
