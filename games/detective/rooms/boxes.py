from games.detective.rooms.masquerade import Masquerade
from games.detective.rooms.together import Together
from lobby.shelf import Box

BOXES = (
    Box(
        title=Together.title,
        tagline="Ein Fall für alle: Teilt euch auf und kombiniert zusammen.",
        players="2–8 Spieler",
        minutes="15 Minuten",
        url_name=Together.key,
        art="detective/rooms/together/box.svg",
    ),
    Box(
        title=Masquerade.title,
        tagline="Misch dich unter die Tiere, ohne dass Wimpy es merkt.",
        players="2–6 Spieler",
        minutes="20 Minuten",
        url_name=Masquerade.key,
        art="detective/rooms/masquerade/box.svg",
    ),
)
