from games.detective.models import paper, sagas, wallet
from games.detective.models.plays import DailyCase, Play, Profile

__all__ = ["DailyCase", "Play", "Profile", "paper", "sagas", "wallet"]
