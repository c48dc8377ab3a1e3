from django.db import models


class LoadedStarter(models.Model):
    """Remembers that an app's starter content was loaded, so that an admin's deletions last."""

    app = models.CharField(max_length=100, primary_key=True)

    def __str__(self) -> str:
        return self.app


class FormReceipt(models.Model):
    """An admin form that has taken effect; see `config.admin.forms.receipts`."""

    # Digests: of who opened which page when, and of what they sent.
    page = models.CharField(max_length=64, db_index=True)
    content = models.CharField(max_length=64)
    # The answer: where it led, or the page that closed its pop-up.
    location = models.TextField(blank=True)
    popup = models.TextField(blank=True)
    seen = models.JSONField(null=True)
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.page
