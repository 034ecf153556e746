"""Loads and calls the reader's Python as LeetCode would. `load` and `call` answer in JSON."""

import ast
import io
import json
import sys
import traceback
from collections import deque
from importlib.util import find_spec
from types import CodeType, FunctionType

from recursion import kept_in_python, lru_cache

FILE = "your-code.py"

# What LeetCode imports before a solution. A later module wins a clash: `pow` is the built-in one.
STARRED = (
    "typing string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins"
).split()
PRELUDE = "".join(f"from {name} import *\n" for name in STARRED) + f"import {', '.join(STARRED)}"


class Output:
    def __init__(self, host):
        self.send = host.print

    def write(self, text):
        self.send(text)
        return len(text)

    def flush(self):
        pass


def connect(host, stdin):
    """Sets up the standard streams, and returns the names that a whole program starts with."""

    def new_input():
        return io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8")

    def open_input(file, mode="r", *_, **__):
        """A contest program may read its input from a file, or from descriptor 0."""
        return Output(host) if "w" in mode else new_input().detach() if "b" in mode else new_input()

    sys.stdin, sys.stdout = new_input(), Output(host)
    # What a program prints there is no part of its answer.
    sys.stderr = io.StringIO()
    return {"__name__": "__main__", "open": open_input}


class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val, self.left, self.right = val, left, right


def tree_of(values):
    """From the levels of a tree, as LeetCode prints one."""
    nodes = deque(None if value is None else TreeNode(value) for value in values)
    root = nodes.popleft() if nodes else None
    for parent in filter(None, [root, *nodes]):
        parent.left = nodes.popleft() if nodes else None
        parent.right = nodes.popleft() if nodes else None
    return root


def with_trees(parameters, args):
    """A flat list that is given for `root` is a binary tree. A nested one is a tree as it stands."""

    def is_flat(value):
        return isinstance(value, list) and not any(isinstance(item, list) for item in value)

    return [tree_of(value) if name == "root" and is_flat(value) else value for name, value in zip(parameters, args)]


def fault_of(error):
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"kind": "syntax", "line": error.lineno, "detail": f"{type(error).__name__}: {error.msg}"}
    fault = {}
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == FILE:
            fault["line"] = line
    if isinstance(error, RecursionError):
        # Python has a second limit, for the stack that C takes.
        return fault | {"kind": "recursion"} | ({"cause": "browser-stack"} if "Stack overflow" in str(error) else {})
    too_long = isinstance(error, OverflowError) and ("index-sized" in str(error) or "ssize_t" in str(error))
    if isinstance(error, MemoryError) or too_long:
        return fault | {"kind": "memory"}
    if isinstance(error, ModuleNotFoundError):
        return fault | {"kind": "import", "detail": error.name}
    summary = traceback.TracebackException.from_exception(error, limit=0, compact=True)
    return fault | {"kind": "exception", "detail": list(summary.format_exception_only())[-1].strip()}


def takes_self(value):
    plain = getattr(value, "__wrapped__", value)
    return isinstance(plain, FunctionType) and plain.__code__.co_varnames[:1] == ("self",)


def find_entry(scope, names):
    # Methods are sometimes copied without the line that opens their class.
    solution = scope.get("Solution") or type("Solution", (), {k: v for k, v in scope.items() if takes_self(v)})
    # Attempts are often kept as Solution1, Solution2 and so on. The last is usually the best.
    attempts = [value for value in reversed(scope.values()) if isinstance(value, type)]
    for owner in [solution, *attempts]:
        for name in names:
            if hasattr(owner, name):
                return lambda *args: getattr(owner(), name)(*args)
            if callable(scope.get(name)):
                return scope[name]
    return None


def imports_missing(statement):
    if isinstance(statement, ast.ImportFrom):
        return statement.level > 0 or not find_spec(statement.module.split(".")[0])
    return isinstance(statement, ast.Import) and not all(find_spec(a.name.split(".")[0]) for a in statement.names)


def drop_missing_packages(tree, needed):
    """Leaves out packages that are not here, such as pytest, and all that uses them, unless the solution does."""
    if not any(map(imports_missing, tree.body)):
        return False
    gone, body = set(), []
    for statement in tree.body:
        names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
        if imports_missing(statement):
            gone |= {(alias.asname or alias.name).split(".")[0] for alias in statement.names}
        elif not any(node.id in gone for node in names):
            body.append(statement)
        elif hasattr(statement, "name"):
            gone.add(statement.name)
        else:
            gone |= {node.id for node in names if isinstance(node.ctx, ast.Store)}
    used = {node.id for statement in body for node in ast.walk(statement) if isinstance(node, ast.Name)}
    if not gone or gone & (needed | used):
        return False
    tree.body = body
    return True


def has_generator(code):
    return code.co_name == "<genexpr>" or any(has_generator(c) for c in code.co_consts if isinstance(c, CodeType))


def compiled(tree):
    """Walking a tree costs more than compiling it, and Find my mistake loads hundreds, so it is done only if needed."""
    code = compile(tree, FILE, "exec")
    return compile(kept_in_python(tree), FILE, "exec") if has_generator(code) else code


@lru_cache(1)
def compiled_solution(code, names):
    """And whether packages were left out. The last is kept, since a comparison loads it again for each input."""
    tree = ast.parse(code, FILE)
    dropped = drop_missing_packages(tree, {"Solution", *names.split()})
    return compiled(tree), dropped


@lru_cache(1)
def compiled_program(code):
    return compiled(ast.parse(code, FILE))


class Harness:
    def __init__(self, host, depth):
        self.host = host
        self.depth = depth
        self.entry = self.program = None
        self.parameters = []
        self.errors = []
        self.prelude = {}
        exec(PRELUDE, self.prelude)

    def scope(self):
        return self.prelude | {"__name__": "solution", "xrange": range, "TreeNode": TreeNode}

    def load(self, code, names, parameters, api):
        self.parameters = parameters.split()
        given = {api: lambda num: self.host.ask(float(num))} if api else {}
        scope = self.scope() | given
        sys.stdout = sys.stderr = Output(self.host)
        sys.limit_frames(self.depth)
        try:
            solution, dropped = compiled_solution(code, names)
            if dropped:
                self.host.note("packages-dropped")
            exec(solution, scope)
            if api and scope.get(api) is not given[api]:
                scope |= given
                self.host.note("own-api")
            self.entry = find_entry(scope, names.split())
            return json.dumps({} if self.entry else {"fault": {"kind": "missing"}})
        except BaseException as error:
            return self.failed(error)

    def call(self, args, depth):
        sys.limit_frames(depth or self.depth)
        try:
            value = self.entry(*with_trees(self.parameters, json.loads(args)))
            if isinstance(value, (bool, str)):
                return json.dumps({"value": value, "shown": repr(value)})
            if isinstance(value, (int, float)):
                # As text, since JSON has no infinity.
                return json.dumps({"number": json.dumps(value), "shown": repr(value)})
            return json.dumps({"shown": repr(value)[:100_000]})
        except BaseException as error:
            return self.failed(error, depth)

    def load_program(self, code):
        try:
            self.program = compiled_program(code)
            return "{}"
        except BaseException as error:
            return self.failed(error)

    def run_program(self, stdin, depth):
        sys.limit_frames(depth or self.depth)
        try:
            # A judge of whole programs imports nothing for them.
            exec(self.program, connect(self.host, stdin))
        except BaseException as error:
            if not isinstance(error, SystemExit) or error.code:
                return self.failed(error, depth)
        return "{}"

    def failed(self, error, shallow=False):
        # Kept alive, since freeing thousands of nested frames would overflow the browser's stack.
        if not shallow:
            self.errors.append(error)
        if isinstance(error, MemoryError):
            traceback.clear_frames(error.__traceback__)
        return json.dumps({"fault": fault_of(error)})


Harness
