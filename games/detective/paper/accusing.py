"""Where a printed case's QR code leads. It needs no account, and all phones share one set of tries."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import Resolver404, path, resolve
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cases.logic.case import Case
from cases.seal import SealBroken
from common.limits import Quota
from games.detective.models.paper import CODE_LETTERS, Printout
from games.detective.paper import hints, showing
from lobby import players

WRONG_CODES = Quota("wrong-printout-codes", times=20, seconds=600)


def is_invited(request: HttpRequest) -> bool:
    """Whether it comes from a printed QR code, which lets a guest past the house password as a room's does."""
    try:
        match = resolve(request.path_info)
    except Resolver404:
        return False
    return match.url_name == "paper-accusing" and _has_token(request, _find(match.kwargs["code"]))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    printout = _find(code)
    if not _has_token(request, printout) and not WRONG_CODES.allows_guess(
        players.household(request), is_right=printout is not None
    ):
        return render(request, "detective/paper/unknown.html", {"is_blocked": True}, status=429)
    if not printout:
        return render(request, "detective/paper/unknown.html", {"is_blocked": False}, status=404)
    try:
        case = printout.case.open()
    except SealBroken as reason:
        return render(request, "detective/broken.html", {"reason": reason}, status=503)
    suspect = request.POST.get("suspect")
    if suspect in case.suspect_names:
        _accuse(printout, case, suspect)
        return redirect(request.get_full_path())
    context = showing.context(case) | {"printout": printout, "lacks_choice": request.method == "POST"}
    if printout.is_solved:
        return render(request, "detective/paper/solved.html", context | showing.solution(case))
    if printout.wrongly_accused:
        context["defence"] = hints.defence(case, context["pack"], printout.wrongly_accused[-1])
    return render(request, "detective/paper/accusing.html", context, status=400 if context["lacks_choice"] else 200)


def _find(typed: str) -> Printout | None:
    code = typed.upper().replace("-", "").replace(" ", "")
    return Printout.objects.filter(code=code).first() if set(code) <= set(CODE_LETTERS) else None


def _has_token(request: HttpRequest, printout: Printout | None) -> bool:
    return printout is not None and constant_time_compare(request.GET.get("i", ""), printout.token)


@transaction.atomic
def _accuse(printout: Printout, case: Case, suspect: str) -> None:
    """The same animal again, from a double tap or a second phone, costs no further try."""
    row = Printout.objects.select_for_update().filter(pk=printout.pk).first()
    if not row or row.is_solved or suspect in row.wrongly_accused or len(row.wrongly_accused) >= showing.tries(case):
        return
    if suspect == case.culprit:
        row.is_solved = True
    else:
        row.wrongly_accused.append(suspect)
    row.save(update_fields=["is_solved", "wrongly_accused"])


urlpatterns = [path("<str:code>", page, name="paper-accusing")]
