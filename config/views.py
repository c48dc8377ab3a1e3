"""The pages that belong to no game and no room."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from lobby import shelf


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    def icon(name: str, size: int, purpose: str) -> dict[str, str]:
        source = static(f"config/{name}.png")
        return {"src": source, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}

    # A game that is played alone gets a home-screen entry of its own.
    box = shelf.box_at(request.GET.get("game"))
    name, start = (box.title, reverse(box.url_name)) if box else ("Spieleabend", "/")
    description = {
        "id": start,
        "name": name,
        "short_name": name,
        "description": "Partyspiele für alle am Tisch, direkt im Handy-Browser.",
        "lang": "de",
        "start_url": start,
        "scope": "/",
        "display": "standalone",
        "background_color": "#2b1a14",
        "theme_color": "#2b1a14",
        "icons": [
            icon("icon-192", 192, "any"),
            icon("icon-512", 512, "any"),
            icon("icon-maskable-512", 512, "maskable"),
        ],
    }
    return JsonResponse(description, content_type="application/manifest+json")
