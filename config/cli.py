"""The `spieleabend` command: Django's management commands, with `serve` as the default."""

import gc
import io
import os
import sys

import django
from django.core.management import call_command, execute_from_command_line, get_commands
from django.db import DatabaseError, OperationalError

from config.server import data_folder, public_settings

HELP_FLAGS = ("-h", "--help", "--version")
NEED_SETUP = ("reset_admin", "export_bundle", "import_bundle")


def main() -> None:
    # Importing makes many lasting objects, and little garbage.
    gc.disable()
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in HELP_FLAGS):
        arguments.insert(0, "serve")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    # Redirected output on Windows would otherwise be in a code page without the QR code's blocks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    try:
        data_folder.prepare()
        django.setup()
        gc.freeze()
        gc.set_threshold(50_000)
        gc.enable()
        if needs_setup(arguments[0]):
            call_command("setup", verbosity=0)
        execute_from_command_line(["spieleabend", *arguments])
    except (data_folder.UnusableDataFolder, public_settings.Unworkable) as error:
        sys.exit(str(error))
    except OperationalError as error:
        sys.exit(f"Die Datenbank ist nicht benutzbar: {' '.join(str(error).split())}")
    except DatabaseError as error:
        # SQLite's word for a ruined file. Its subclasses are faults of ours, and deserve their traceback.
        if type(error) is not DatabaseError:
            raise
        from config.backup import automatic

        sys.exit(f"Die Datenbank ist beschädigt ({error}). {automatic.advice()}")
    except KeyboardInterrupt:
        sys.exit(130)


def needs_setup(command: str) -> bool:
    """Our own commands work on a fresh data folder; `serve` and `setup` see to that themselves."""
    return command in NEED_SETUP or str(get_commands().get(command)).startswith(("cases", "games."))
