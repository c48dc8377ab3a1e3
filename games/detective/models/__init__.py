from games.detective.models import sagas, wallet
from games.detective.models.plays import DailyCase, Play, Profile

__all__ = ["DailyCase", "Play", "Profile", "sagas", "wallet"]
