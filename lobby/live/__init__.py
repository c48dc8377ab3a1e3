"""Rooms while browsers are connected: sockets, frames, timers and heartbeats."""
