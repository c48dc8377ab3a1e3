"""An editor's page as a browser holds it: what is sent is what the page shows, but for what a test changes."""

import re
from html import unescape
from html.parser import HTMLParser
from unittest.mock import patch

from django.contrib.auth.models import Permission, User
from django.test import Client
from django.test.signals import template_rendered

SAGAS, ARCS = "/admin/cases/saga/", "/admin/cases/arc/"
# The test client would copy the context of each of a page's thousands of widget templates.
unrecorded = patch.object(template_rendered, "send", lambda **signal: None)


def staff(*permissions):
    user, client = User.objects.create(username="+".join(("staff", *permissions))[:150], is_staff=True), Client()
    user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    client.force_login(user)
    return client


def reports_in(html):
    """By section, the summary in its header and the notes below it."""
    headers = re.findall(r'id="gist-([^"]+)"[^>]*>(.*?)</span>.*?id="notes-\1"[^>]*>(.*?)</ul>', html, re.DOTALL)
    assert headers

    def of(kind, notes):
        return [unescape(note) for note in re.findall(f'<li class="{kind}">(.*?)</li>', notes, re.DOTALL)]

    return {
        key: {"summary": unescape(summary), "remarks": of("remark", notes), "conflicts": of("conflict", notes)}
        for key, summary, notes in headers
    }


class Page(HTMLParser):
    @unrecorded
    def __init__(self, client, url, response=None):
        super().__init__()
        self.client, self.url, self.response = client, url, response or client.get(url)
        assert self.response.status_code == 200
        self.text = self.response.text
        self.reports = reports_in(self.text)
        self.messages = unescape(" ".join(re.findall(r'<li class="(?:success|warning|error)">(.*?)</li>', self.text)))
        self.data, self.options, self._open, self._is_inside = {}, {}, None, False
        self.feed(self.text)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        name, value, kind = attributes.get("name"), attributes.get("value") or "", attributes.get("type")
        if tag == "form":
            self._is_inside = attributes.get("id") == "editor"
        elif not self._is_inside:
            return
        elif tag in ("select", "textarea") and name:
            self._open, self.data[name] = (tag, name), []
        elif tag == "option" and self._open:
            self.options.setdefault(self._open[1], []).append(value)
            if "selected" in attributes or not self.data[self._open[1]]:
                self.data[self._open[1]] = [value]
        elif tag == "input" and name and kind in ("checkbox", "radio"):
            self.options.setdefault(name, []).append(value)
            if "checked" in attributes:
                self.data.setdefault(name, []).append(attributes.get("value", "on") or "")
        elif tag == "input" and name and kind != "file":
            self.data.setdefault(name, []).append(value)

    def handle_data(self, text):
        if self._open and self._open[0] == "textarea":
            self.data[self._open[1]] = [text.removeprefix("\n").replace("\n", "\r\n")]

    def handle_endtag(self, tag):
        self._is_inside = self._is_inside and tag != "form"
        if tag in ("select", "textarea"):
            self._open = None

    def check(self, changes):
        return reports_in(self.client.post(self.url, self.data | changes | {"_check": "1"}).text)

    def store(self, changes=None, **button):
        assert self.client.post(self.url, self.data | (changes or {}) | button).status_code == 302

    def save(self, changes=None, **button):
        """The page that the browser shows next."""
        with unrecorded:
            response = self.client.post(self.url, self.data | (changes or {}) | button, follow=True)
        return Page(self.client, response.redirect_chain[-1][0] if response.redirect_chain else self.url, response)


def page_of(client, row):
    return Page(client, f"/admin/cases/{row._meta.model_name}/{row.pk}/change/")
