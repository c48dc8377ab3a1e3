from django.db import models


class LoadedStarter(models.Model):
    """Remembers that an app's starter content was loaded, so that an admin's deletions last."""

    app = models.CharField(max_length=100, primary_key=True)

    def __str__(self) -> str:
        return self.app
