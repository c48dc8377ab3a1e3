"""The Jinja2 environment for everything that players see."""

import json
import threading
from collections.abc import Callable, MutableMapping
from functools import lru_cache
from typing import Any

import jinja2
from django.apps import apps
from django.templatetags.static import static
from django.urls import reverse
from markupsafe import Markup, escape

from common.german import counted, listed
from common.hyphenation import hyphenated


class PlayerTemplates(jinja2.FileSystemLoader):
    """Both engines share templates/; its admin/ folder belongs to Django's."""

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        if template.startswith("admin/"):
            raise jinja2.TemplateNotFound(template)
        return super().get_source(environment, template)


class Environment(jinja2.Environment):
    _loading = threading.RLock()

    def get_template(self, *args: Any, **kwargs: Any) -> jinja2.Template:
        """A page's portraits would all compile one template at once, and Python 3.11 can fail at that (gh-106905)."""
        with self._loading:
            return super().get_template(*args, **kwargs)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A copy, since ours never change. Jinja's live view of them took a fifth of a small render."""
        return {**self.globals, **(d or {})}


@lru_cache(maxsize=1024)
def url(name: str, *arguments: object) -> str:
    return reverse(name, args=arguments)


def sends(to: str, action: str, seat: int | None = None, **fields: object) -> Markup:
    """The attribute that makes a button or form send a request over the room's socket."""
    request = json.dumps({"to": to, "seat": seat, "action": {"type": action, **fields}})
    return Markup(f'data-send="{escape(request)}"')


def environment(**options: Any) -> jinja2.Environment:
    options.update(
        loader=PlayerTemplates(options["loader"].searchpath),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    env = Environment(**options)
    env.globals.update(static=lru_cache(maxsize=1024)(static), url=url, sends=sends)
    for app in apps.get_app_configs():
        if hasattr(app, "template_globals"):
            env.globals.update(app.template_globals())
    env.filters.update(counted=counted, hyphenated=hyphenated, listed=listed)
    return env
