"""Compiles the Huns engine with mypyc, unless it is up to date. `tablee/_build.py` lists the modules."""

import ast
import os
import runpy
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
from importlib.util import resolve_name
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
build = runpy.run_path(str(ROOT / "src" / "tablee" / "_build.py"))

REQUIREMENTS = ["mypy>=2.5", "setuptools>=75"]


def obstacle() -> str | None:
    """Why the engine cannot be compiled here, if that is known without trying."""
    if build["is_plain_forced"]():
        return "TABLEE_PLAIN_PYTHON is set"
    if sys.implementation.name != "cpython":
        return "mypyc needs CPython"
    if sys.platform == "win32":
        return None  # only setuptools can find Visual C++
    if not shutil.which(shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0]):
        return "there is no C compiler"
    if not Path(sysconfig.get_path("include"), "Python.h").is_file():
        return "Python's C headers are missing (on Debian: apt install python3-dev)"
    return None


def ensure_compiled() -> bool:
    """Says why, if the engine is left as plain Python."""
    if build["is_fresh"]() and not build["is_plain_forced"]():
        return True
    reason = obstacle()
    if reason is None:
        print("Compiling the Huns engine, which takes a few minutes…", file=sys.stderr)
        # In a process of its own, since mypyc exits on an error.
        run = subprocess.run([sys.executable, __file__, "--mypyc"], cwd=ROOT / "src", capture_output=True)
        if run.returncode == 0:
            return True
        print((run.stdout + run.stderr).decode(errors="replace")[-4000:], file=sys.stderr)
        reason = "it could not be compiled"
    print(f"The Huns engine will run as plain Python, with weaker bots: {reason}.", file=sys.stderr)
    return False


def imported_files() -> set[Path]:
    """The compiled modules, and all of the package that they import, directly or through another module's outline."""
    source, compiled = ROOT / "src", set(build["compiled_sources"]().values())
    found, waiting = set(compiled), list(compiled)
    while waiting:
        path = waiting.pop()
        package = ".".join(path.parent.relative_to(source).parts)
        names: list[str] = []
        for node in ast.walk((ast.parse if path in compiled else build["outline"])(path.read_bytes())):
            if isinstance(node, ast.Import):  # it binds the parent packages too
                names += [each.name.rsplit(".", n)[0] for each in node.names for n in range(each.name.count(".") + 1)]
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                names += [module, *(f"{module}.{each.name}" for each in node.names)]
        files = {source / (name.replace(".", "/") + end) for name in names for end in (".py", "/__init__.py")}
        new = set(filter(Path.is_file, files)) - found
        found |= new
        waiting += new
    return found


def _compile(scratch: Path) -> None:
    from mypyc.build import mypycify
    from setuptools import setup

    stamp = build["stamp"](imported_files())
    sources = [str(path.relative_to(ROOT / "src")) for path in build["compiled_sources"]().values()]
    options = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports", f"--cache-dir={scratch}"]
    group = f"tablee._compiled.{build['GROUP']}"
    extensions = mypycify([*options, *sources], group_name=group, target_dir=str(scratch / "c"), debug_level="0")
    built = scratch / "lib"
    setup(
        name="engine",
        packages=[],
        ext_modules=extensions,
        script_args=["--quiet", "build_ext", f"--build-lib={built}", f"--build-temp={scratch / 'objects'}"],
    )

    folder: Path = build["FOLDER"]
    folder.mkdir(exist_ok=True)
    # Removed and not overwritten, since a running server may have them mapped.
    for old in [build["STAMP"], *folder.glob(f"*{build['SUFFIX']}")]:
        old.unlink(missing_ok=True)
    for path in built.rglob(f"*{build['SUFFIX']}"):
        shutil.move(path, folder / ".".join(path.relative_to(built).parts).removeprefix("tablee._compiled."))
    # Last and at once, since a running server takes up the build when it sees the stamp.
    draft = folder / "stamp.part"
    draft.write_text(stamp, encoding="ascii")
    draft.replace(build["STAMP"])


if __name__ == "__main__":
    if sys.argv[1:] == ["--mypyc"]:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the folder is removed
        with tempfile.TemporaryDirectory() as directory:
            _compile(Path(directory))
    elif sys.argv[1:] == ["--needs-tools"]:
        sys.exit(build["is_fresh"]() or obstacle() is not None)
    else:
        sys.exit(not ensure_compiled())
