"""`/healthz`: whether this process reaches what it needs, right now."""

import shutil
import tempfile

from django.conf import settings
from django.core.cache import cache
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

LEAST_FREE_BYTES = 10 * 1024 * 1024


def database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        return False
    return True


def disk_has_room() -> bool:
    """By writing too, since a quota or a read-only mount does not show in the free space."""
    try:
        with tempfile.TemporaryFile(dir=settings.DATA, buffering=0) as probe:
            probe.write(bytes(4096))
        return shutil.disk_usage(settings.DATA).free >= LEAST_FREE_BYTES
    except OSError:
        return False


def redis_answers() -> bool:
    """By writing, which a Redis that is full or read-only refuses."""
    from redis import RedisError

    try:
        cache.set("healthz", 1, 10)
    except (RedisError, ValueError):
        return False
    return True


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    parts = {
        "database": database_answers(),
        "disk": disk_has_room(),
        "redis": not settings.REDIS_URL or redis_answers(),
    }
    troubles = "".join(f"{name} unavailable\n" for name, answers in parts.items() if not answers)
    return HttpResponse(troubles or "ok\n", status=503 if troubles else 200, content_type="text/plain")
