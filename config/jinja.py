"""The Jinja2 environment for everything that players see."""

import json
from collections.abc import Callable
from typing import Any

import jinja2
from django.templatetags.static import static
from django.urls import reverse
from markupsafe import Markup

from common.german import counted, listed
from common.hyphenation import hyphenated
from games import werewolf


class PlayerTemplates(jinja2.FileSystemLoader):
    """Both engines share templates/; its admin/ folder belongs to Django's."""

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        if template.startswith("admin/"):
            raise jinja2.TemplateNotFound(template)
        return super().get_source(environment, template)


def url(name: str, *arguments: object) -> str:
    return reverse(name, args=arguments)


def sends(to: str, action: str, seat: int | None = None, **fields: object) -> Markup:
    """The attribute that makes a button or form send a request over the room's socket."""
    request = json.dumps({"to": to, "seat": seat, "action": {"type": action, **fields}})
    return Markup('data-send="{}"').format(request)


def environment(**options: Any) -> jinja2.Environment:
    options.update(
        loader=PlayerTemplates(options["loader"].searchpath),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    env = jinja2.Environment(**options)
    env.globals.update(static=static, url=url, sends=sends, WEREWOLF_TITLE=werewolf.TITLE)
    env.filters.update(counted=counted, hyphenated=hyphenated, listed=listed)
    return env
