from cases.models import arcs, figures, media_jobs, providers, recordings, sagas, stories, towns, wares
from cases.models.catalogue import Animal, City, Item, Place, Secret
from cases.models.game_settings import GameSettings
from cases.models.sealed import Campaign, SealedCase

__all__ = [
    "Animal",
    "Campaign",
    "City",
    "GameSettings",
    "Item",
    "Place",
    "SealedCase",
    "Secret",
    "arcs",
    "figures",
    "media_jobs",
    "providers",
    "recordings",
    "sagas",
    "stories",
    "towns",
    "wares",
]
