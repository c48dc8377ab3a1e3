"""The list column that says how far a campaign or a saga is. `progress.js` keeps it up to date."""

from django.contrib import admin
from django.utils.html import format_html

from cases.models.jobs import Ordered


@admin.display(description="Stand")
def state(page: object, order: Ordered) -> str:
    html = '<span id="state-{}" role="status" data-busy="{}"><b>{}</b><br>{}</span>'
    return format_html(html, order.pk, int(order.is_busy), order.get_status_display(), order.progress)
