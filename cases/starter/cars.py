def load_cars() -> None:
    pass
