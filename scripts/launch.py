"""Builds `.venv` from the pinned versions, then runs the product or its tests in it.

`launch.py run [args]`, `launch.py test [pytest args]`, `launch.py load bench|faults [args]`, or
`launch.py install EXTRA...`.
Only the standard library is used here, because nothing else is installed yet.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
BROWSER_TESTS = "tests/browser"
NO_TESTS_SELECTED = 5
WORKERS = ["-n", str(min(max(os.cpu_count() or 2, 2), 4))]


def install(*extras: str) -> None:
    """Installs what is missing or outdated; does nothing when the pins have not changed."""
    pins = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    fingerprint = hashlib.sha256(pins + bytes(ROOT)).hexdigest()
    stamps = [VENV / f"installed-{name}" for name in ("base", *extras)]
    if PYTHON.exists() and all(stamp.exists() and stamp.read_text() == fingerprint for stamp in stamps):
        return
    print("Spieleabend wird eingerichtet. Das dauert beim ersten Mal etwa eine Minute …", file=sys.stderr)
    usable = PYTHON.exists() and stamps[0].exists()
    if not usable and subprocess.call([sys.executable, "-m", "venv", "--clear", VENV], stdout=sys.stderr):
        sys.exit(f"{VENV} ließ sich nicht anlegen. Unter Debian und Ubuntu hilft: apt install python3-venv")
    target = f".[{','.join(extras)}]" if extras else "."
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt"]
    if subprocess.call([PYTHON, *pip, "-e", target], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Die Installation ist fehlgeschlagen (siehe oben). Der erste Start braucht Internet.")
    for stamp in stamps:
        stamp.write_text(fingerprint)


def run(arguments: list[str]) -> int:
    install(*(["postgres"] if os.environ.get("DATABASE_URL", "").startswith("postg") else []))
    command = [str(PYTHON), str(ROOT / "manage.py"), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl-C reaches the child too, so only wait for it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def find_chromium() -> str | None:
    # The headless shell opens a page for a fifth of the CPU that the whole browser needs.
    names = (os.environ.get("CHROMIUM"), "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next((path for name in names if name and (path := shutil.which(name))), None)


def provide_chromium() -> None:
    """Leaves the browser's path in `CHROMIUM`, or installs Playwright's own build."""
    if not find_chromium() and shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        subprocess.call(["apt-get", "update", "-qq"])
        subprocess.call(["apt-get", "install", "-y", "-qq", "chromium-headless-shell"])
    if path := find_chromium():
        os.environ["CHROMIUM"] = path
    elif subprocess.call([PYTHON, "-m", "playwright", "install", "chromium"]):
        sys.exit("Chromium could not be installed. Install it, or set CHROMIUM to its path.")


def side_by_side(plain: list[str], in_browser: list[str]) -> list[int]:
    """Browser tests wait a lot, and the others fill that time. The browser's report is printed last."""
    pytest = [str(PYTHON), "-m", "pytest", *WORKERS]
    with tempfile.TemporaryFile() as report:
        command = [*pytest, "--dist=loadfile", *in_browser]
        with subprocess.Popen(command, cwd=ROOT, stdout=report, stderr=subprocess.STDOUT) as browser:
            results = [subprocess.call([*pytest, "--dist=worksteal", *plain], cwd=ROOT), browser.wait()]
        report.seek(0)
        sys.stdout.buffer.write(report.read())
    return results


def test(arguments: list[str]) -> int:
    """Browser tests get a pytest process of their own: Playwright's event loop breaks asyncio tests."""
    install("test")
    # Dozens of processes start, and each would compile the whole project again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    free = [a for before, a in pairwise(["", *arguments]) if before not in ("--ignore", "--deselect")]
    paths = [a for a in free if (ROOT / a.split("::")[0]).resolve().is_relative_to(ROOT / "tests")]
    options = [a for a in arguments if a not in paths]
    if is_whole := all((ROOT / path).resolve() == ROOT / "tests" for path in paths):
        paths = ["tests"] if "--quick" in options else ["tests", BROWSER_TESTS]
    in_browser = [p for p in paths if (ROOT / p).resolve().is_relative_to(ROOT / BROWSER_TESTS)]
    others = [p for p in paths if p not in in_browser]
    commands = [[f"--ignore={BROWSER_TESTS}", *options, *others]] if others else []
    if in_browser:
        provide_chromium()
        commands.append([*options, *in_browser])
    is_parallel = is_whole and not {"-x", "-s", "--pdb"} & set(options)
    if is_parallel and in_browser:
        results = side_by_side(*commands)
    else:
        workers = [*WORKERS, "--dist=worksteal"] if is_parallel else []
        results = [subprocess.call([PYTHON, "-m", "pytest", *workers, *command], cwd=ROOT) for command in commands]
    return max((code for code in results if code != NO_TESTS_SELECTED), key=abs, default=NO_TESTS_SELECTED)


if __name__ == "__main__":
    try:
        match sys.argv[1:]:
            case ["run", *rest]:
                sys.exit(run(rest))
            case ["test", *rest]:
                sys.exit(test(rest))
            case ["load", tool, *rest]:
                install("test", *(["postgres"] if tool == "faults" else []))
                sys.exit(subprocess.call([PYTHON, "-m", f"tests.load.{tool}", *rest], cwd=ROOT))
            case ["install", *rest]:
                install(*rest)
            case _:
                sys.exit(__doc__)
    except KeyboardInterrupt:
        sys.exit(130)
