"""Whether a secret may travel between this browser and the server. On plain http the whole Wi-Fi can read along."""

from django.http import HttpRequest

from common import network


def is_private(request: HttpRequest) -> bool:
    if request.is_secure():
        return True
    peer = str(request.META.get("REMOTE_ADDR", ""))
    # Behind a proxy on this machine, every visitor seems to be sitting at it.
    is_forwarded = "X-Forwarded-For" in request.headers or "Forwarded" in request.headers
    return not is_forwarded and (network.is_local_only(peer) or bool({peer, f"[{peer}]"} & set(network.own_hosts())))


def advice(request: HttpRequest) -> str:
    """For a page that refuses because the line is not private."""
    return (
        "Diese Verbindung ist unverschlüsselt: Jeder im WLAN könnte mitlesen. Öffne die Seite auf dem Rechner, auf dem "
        f"der Spieleabend läuft, unter http://localhost:{request.META.get('SERVER_PORT', '')}{request.path}, "
        "oder betreibe ihn hinter https."
    )
