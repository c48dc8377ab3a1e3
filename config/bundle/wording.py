"""German summaries of an export and an import."""

from common.german import counted, listed
from config.bundle.import_state import Report, Tally


def contents(tally: Tally) -> str:
    names = [(count, model._meta) for model, count in tally.items()]
    return (
        listed(counted(count, str(one.verbose_name), str(one.verbose_name_plural)) for count, one in names) or "nichts"
    )


def outcome(report: Report) -> list[str]:
    parts = {"Neu": report.added, "Ersetzt": report.replaced, "Schon da und unverändert": report.kept}
    return [f"{title}: {contents(tally)}." for title, tally in parts.items() if tally or title == "Neu"]
