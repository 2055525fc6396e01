"""Python's `sitecustomize` in the browser: each module is compiled once on a device, and not at every start.

`bytecode.ts` keeps the file between starts, and checks it. Code is found by its source's hash, so it is never stale.
This runs before Pyodide's own imports, so it uses only what is built in. It replaces two private parts of the import
system, since the standard library comes in a ZIP, where Python keeps no bytecode.
"""

import _imp
import marshal
import zipimport
from _frozen_importlib_external import SourceFileLoader

_KEY, _SIZE = 8, 4  # the bytes that come before each module's code

_file = open("/bytecode", "a+b", buffering=0)  # noqa: SIM115
_places: dict[bytes, tuple[int, int]] = {}

_file.seek(0)
while _head := _file.read(_KEY + _SIZE):
    _size = int.from_bytes(_head[_KEY:])
    _places[_head[:_KEY]] = _file.seek(_size, 1) - _size, _size


def _code(path: str, source: bytes) -> object:
    key = _imp.source_hash(0, path.encode() + b"\0" + source)
    if key in _places:
        start, size = _places[key]
        _file.seek(start)
        return marshal.loads(_file.read(size))
    code = compile(source, path, "exec", dont_inherit=True)
    data = marshal.dumps(code)
    _file.write(key + len(data).to_bytes(_SIZE) + data)
    _places[key] = _file.tell() - len(data), len(data)
    return code


def _filename(archive: zipimport.zipimporter, name: str) -> str:
    """`zipimport` would compile the module to learn it."""
    ending = "/__init__.py" if archive.is_package(name) else ".py"
    return f"{archive.archive}/{archive.prefix}{name.rpartition('.')[2]}{ending}"


SourceFileLoader.source_to_code = lambda _, source, path, **__: _code(path, source)
zipimport._compile_source = _code
zipimport.zipimporter.get_filename = _filename
