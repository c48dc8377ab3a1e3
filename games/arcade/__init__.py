"""Sober Santa and the robot platformer: pages, high scores and tournaments."""
