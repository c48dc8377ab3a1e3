"""What the robot platformer can yield."""


def most_points(seconds: float) -> int:
    return int(500 + 500 * seconds)
