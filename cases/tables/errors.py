from common.german import counted

SHOWN = 10


class TableError(Exception):
    """A refusal: one German line for each problem."""

    def __init__(self, *problems: str) -> None:
        self.problems = list(problems[:SHOWN])
        if rest := len(problems[SHOWN:]):
            self.problems.append(f"… und {counted(rest, 'weiterer Fehler', 'weitere Fehler')}.")
        super().__init__("\n".join(self.problems))


def at(line: int, column: str, cause: str) -> str:
    return f"Zeile {line}, Spalte {column}: {cause}"
