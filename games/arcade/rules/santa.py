"""The most points that Sober Santa can give. A browser test checks this against the roofs that the game builds."""

TOP_SPEED = 13
MOST_POINTS_A_METRE = 5


def most_points(seconds: float) -> int:
    return int((seconds + 1) * TOP_SPEED * MOST_POINTS_A_METRE)
