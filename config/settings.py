"""All settings. What a host may change comes from the environment: see docs/configuration.md."""

import os
from datetime import timedelta
from pathlib import Path
from typing import Any

import django_stubs_ext
import environ
from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from common import network
from config.server import data_folder, public_settings

django_stubs_ext.monkeypatch()
env = environ.Env()

PACKAGE = Path(__file__).resolve().parent
# The wheel carries templates/ and static/ inside this package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA = data_folder.prepare()

DEBUG = env.bool("DEBUG", default=False)
STORED_KEYS = data_folder.keys()
SECRET_KEY = STORED_KEYS["secret-key"]
CASE_SECRETS = data_folder.case_secrets(STORED_KEYS["case-secret"])
ALLOWED_HOSTS = [host.strip() for host in env.list("ALLOWED_HOSTS", default=[]) if host.strip()]
PUBLIC_URL = public_settings.origin(os.environ.get("PUBLIC_URL", ""))
TRUSTED_PROXIES = public_settings.networks(os.environ.get("TRUSTED_PROXIES") or ("127.0.0.1,::1" if PUBLIC_URL else ""))
HOUSE_PASSWORD = os.environ.get("HOUSE_PASSWORD", "").strip()
if PUBLIC_URL:
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    # The last two are for health checks, which come past the proxy.
    ALLOWED_HOSTS += [split_domain_port(SECURE_SSL_HOST)[0], "localhost", "127.0.0.1"]
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # Asks for the browsers' preload list, which is hard to leave, and so is for the domain's owner to choose.
    SILENCED_SYSTEM_CHECKS = ["security.W021"]
ALLOW_OWN_ADDRESSES = not ALLOWED_HOSTS
if ALLOW_OWN_ADDRESSES:
    ALLOWED_HOSTS = network.OwnHosts()
# Set by `serve`, so that a room can say when no phone could possibly reach it.
LISTENING_ON = ""
ROOM_IDLE_HOURS = env.float("SPIELEABEND_ROOM_IDLE_HOURS", default=24)
CAPACITY = env.float("SPIELEABEND_CAPACITY", default=1)

INSTALLED_APPS = [
    "config",
    "lobby",
    "cases",
    "games.cards",
    "games.werewolf",
    "games.detective",
    "games.arcade",
    "config.admin.apps.Admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "servestatic",
    "django.contrib.staticfiles",
    "adminsortable2",
    "axes",
    "django_htmx",
    "django_tasks_db",
    "solo",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "config.server.compression.CompressText",
    "servestatic.middleware.ServeStaticMiddleware",
    # After the static files, which are all our own: on each, the policy would weigh as much as a small script.
    "csp.middleware.CSPMiddleware",
    *(["config.server.house_password.PageGate"] if HOUSE_PASSWORD else []),
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {"environment": "config.jinja.environment"},
    },
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    },
]

DATABASES: dict[str, dict[str, Any]] = {
    "default": env.db_url_config(public_settings.postgres_url(url))
    if (url := os.environ.get("DATABASE_URL"))
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA / "spieleabend.sqlite3"}
}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["OPTIONS"] = {
        # A commit waits for the disk. Only with `fullfsync` does macOS wait for more than the disk's cache.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }
else:
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
    DATABASES["default"]["OPTIONS"] = {
        "connect_timeout": 5,
        **DATABASES["default"].get("OPTIONS", {}),
        # The rooms' threads keep up to four. Reconnecting gives up early, or its pauses would outlast an outage.
        "pool": {"min_size": 1, "max_size": 16, "timeout": 5, "reconnect_timeout": 2},
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS: dict[str, dict[str, Any]]
CACHES: dict[str, dict[str, Any]]
REDIS_TIMEOUTS = {"socket_connect_timeout": 2, "socket_timeout": 2}
if REDIS_URL := env.str("REDIS_URL", default=""):
    # The pub/sub layer: the core Redis layer drops idle sockets and loses bursts.
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL]},
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": REDIS_TIMEOUTS,
        }
    }
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 10_000},
        }
    }
TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}

LANGUAGE_CODE = "de"
TIME_ZONE = env.str("SPIELEABEND_TIME_ZONE", default="Europe/Berlin")

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
# Served from where they lie, and revalidated on each visit: no collect step, no stale file after an upgrade.
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_MAX_AGE = 0
MEDIA_URL = "/media/"
MEDIA_ROOT = DATA / "media"
STORAGES = {
    "default": {"BACKEND": "config.server.media_storage.DurableStorage"},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
# The deck form posts a whole deck as text.
DATA_UPLOAD_MAX_MEMORY_SIZE = 16 * 1024 * 1024

AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
# Otherwise each attempt of someone who is locked out would be stored, without end.
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_ENABLE_ADMIN = False
AXES_LOCKOUT_CALLABLE = "config.error_pages.locked_out"

CSRF_FAILURE_VIEW = "config.error_pages.stale_form"
# Browsers ignore this header on plain http, and log an error about it on every page.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if PUBLIC_URL else None
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        # Phaser draws its textures, and a GLB unpacks its own, in the page; meshopt's decoder is WebAssembly.
        "img-src": [SELF, "data:", "blob:"],
        "connect-src": [SELF, "blob:"],
        "script-src": [SELF, "'wasm-unsafe-eval'"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

LOG_LEVEL = public_settings.log_level(os.environ.get("SPIELEABEND_LOG") or ("info" if PUBLIC_URL else "warning"))
LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} [{process}] {levelname} {name}: {message}", "style": "{"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain"},
        "nowhere": {"class": "logging.NullHandler"},
    },
    "root": {"handlers": ["console"], "level": "ERROR" if LOG_LEVEL == "ERROR" else "WARNING"},
    # The terminal holds the QR code: mistyped addresses and the like must not scroll it away.
    "loggers": {
        **{name: {"level": "ERROR"} for name in ("axes", "django", "django_tasks", "django_tasks_db")},
        "django.security.DisallowedHost": {"handlers": ["nowhere"], "propagate": False},
        # It would report each attempt to reach a database that is away.
        "psycopg.pool": {"level": "ERROR"},
    },
}
if LOG_LEVEL == "INFO":
    LOGGING["loggers"] |= {
        **{name: {"level": "INFO"} for name in ("spieleabend", "django_tasks")},
        **{name: {"level": "WARNING"} for name in ("axes", "django.security.csrf")},
    }
