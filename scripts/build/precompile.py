"""Run in Pyodide: its standard library, with bytecode in place of the modules that every start imports."""

import marshal
import sys
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile

# What Pyodide itself imports is here already. These are for src/languages/python.
import array, ast, bisect, copy, datetime, heapq, json, random, statistics, string, threading, traceback, typing

# The flags of bytecode that is not checked against a source, and no hash.
HEADER = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)

library = next(path for path in sys.path if path.endswith(".zip"))
imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

with ZipFile(library) as old, ZipFile("/python_stdlib.zip", "w") as new:
    for entry in old.infolist():
        path, content = f"{library}/{entry.filename}", old.read(entry)
        if path in imported:
            entry.filename += "c"
            content = HEADER + marshal.dumps(compile(content, path, "exec"))
        new.writestr(entry, content, ZIP_DEFLATED, 9)
