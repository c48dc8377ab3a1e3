class DeckError(Exception):
    """A refusal. Its message is one German line that names the cause and, if known, the place."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(f"{place}: {cause}" if place else cause)
