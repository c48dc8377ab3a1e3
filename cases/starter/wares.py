def load_accessories() -> None:
    pass
