"""Builds the pages into the package. The scripts run it, and so does the package's build. Standard library only."""

import argparse
import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

WEB = Path(__file__).resolve().parents[1]
STATIC = WEB.parent / "src" / "tablee" / "server" / "static"
BUILT_FROM = STATIC / ".built-from"
INSTALLED_FROM = WEB / "node_modules" / ".installed-from"


def has_node() -> bool:
    """Whether Node.js and npm are here, in a version that Vite runs on."""
    node = shutil.which("node")
    if node is None or shutil.which("npm") is None:
        return False
    said = subprocess.run([node, "--version"], capture_output=True, text=True, check=False).stdout
    version = tuple(map(int, re.findall(r"\d+", said)))
    return (20, 19) <= version < (21,) or version >= (22, 12)


def is_fresh() -> bool:
    return _holds(BUILT_FROM, _digest(_sources()))


def install_packages() -> None:
    packages = _digest([WEB / "package-lock.json"])
    if not _holds(INSTALLED_FROM, packages):
        _npm("ci", "--include=dev", "--loglevel=error")
        INSTALLED_FROM.write_text(packages)


def build() -> None:
    sources = _digest(_sources())
    install_packages()
    subprocess.run([sys.executable, WEB / "tools" / "words.py"], check=True)
    for config in ("vite.config.js", "vite.site.config.js"):
        _npm("run", "--silent", "build", "--", "--logLevel=warn", f"--config={config}")
    BUILT_FROM.write_text(sources)


def _npm(*arguments: str) -> None:
    subprocess.run([shutil.which("npm") or "npm", *arguments], cwd=WEB, check=True, stdout=sys.stderr)


def _sources() -> list[Path]:
    found = list(WEB.parent.glob("src/tablee/huns/words/*.py"))
    for folder, folders, files in os.walk(WEB):
        folders[:] = [name for name in folders if name not in ("node_modules", "generated", "__pycache__")]
        found += [Path(folder, name) for name in files]
    return sorted(found)


def _digest(paths: list[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        digest.update(path.relative_to(WEB.parent).as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()


def _holds(stamp: Path, digest: str) -> bool:
    return stamp.is_file() and stamp.read_text() == digest


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--has-node", action="store_true", help="only tell, by the exit status, if Node.js will do")
    parser.add_argument("--is-fresh", action="store_true", help="only tell if the pages are built from these sources")
    parser.add_argument("--packages", action="store_true", help="only install the npm packages")
    flags = parser.parse_args()
    if flags.has_node or flags.is_fresh:
        return 0 if (has_node() if flags.has_node else is_fresh()) else 1
    try:
        (install_packages if flags.packages else build)()
    except subprocess.CalledProcessError as error:
        return error.returncode
    return 0


if __name__ == "__main__":
    sys.exit(main())
