"""Django's file storage with fsync, so that no stored row names a file that a power cut has lost."""

from pathlib import Path
from typing import Any

from django.core.files.storage import FileSystemStorage

from common import disk
from config.server import locks


class DurableStorage(FileSystemStorage):
    def _save(self, name: str, content: Any) -> str:
        saved: str = super()._save(name, content)  # type: ignore[misc]
        disk.sync(Path(self.path(saved)))
        return saved

    def delete(self, name: str) -> None:
        """A backup that is being made may hold the file's row. Then it is left to `unused_media`."""
        if not locks.is_setting_up():
            super().delete(name)
