# Calls a Python program's `solve`, and describes the outcome as JSON.
import functools
import gc
import io
import json
import math
import sys
import types
from collections.abc import Callable, Iterable, Mapping

FILE = "solution.py"
# A search along a path of 500 people may take several frames for each of them.
RECURSION_LIMIT = 4000


class Output(io.TextIOBase):
    def __init__(self, send: Callable[[str], None]) -> None:
        self.send = send

    def write(self, text: str) -> int:
        self.send(text[:20_000])
        return len(text)


@functools.lru_cache(maxsize=1)
def compiled(code: str) -> types.CodeType:
    return compile(code, FILE, "exec")


def line_of(error: BaseException) -> int | None:
    """The innermost line of the traceback that is in the learner's code."""
    line = error.lineno if isinstance(error, SyntaxError) and error.filename == FILE else None
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE:
            line = entry.tb_lineno or line
        entry = entry.tb_next
    return line


def release_frames(error: BaseException) -> None:
    """Frees a traceback from the inside out. Python would recurse along it, and overflow the browser's stack."""
    entries = []
    entry, error.__traceback__ = error.__traceback__, None
    while entry:
        entries.append(entry)
        entry.tb_next, entry = None, entry.tb_next
    while entries:
        entries.pop()


class Harness:
    def __init__(self, send: Callable[[str], None], most_values: int, longest_text: int, deepest: int) -> None:
        self.send, self.most_values, self.longest_text, self.deepest = send, most_values, longest_text, deepest

    def to_data(self, value: object, depth: int = 0) -> object:
        """Tuples, sets and other iterables become lists. What JSON cannot hold becomes text."""
        if value is None or isinstance(value, int) and abs(value) < 2**53:
            return value
        if isinstance(value, float) and math.isfinite(value):
            return value
        if isinstance(value, str) or not isinstance(value, Iterable):
            return str(value)[: self.longest_text]
        if depth == self.deepest:
            return "…"
        items = []
        for item in value:
            self.room -= 1
            if self.room < 0:
                break
            items.append(item)
        if isinstance(value, Mapping):
            return {str(key)[: self.longest_text]: self.to_data(value[key], depth + 1) for key in items}
        return [self.to_data(item, depth + 1) for item in items]

    def describe(self, error: BaseException) -> str:
        detail = error.msg if isinstance(error, SyntaxError) else str(error)
        return f"{type(error).__name__}: {detail}".removesuffix(": ")[: self.longest_text]

    def call(self, code: str, input_json: str) -> str:
        arguments = [[tuple(pair) for pair in it] if isinstance(it, list) else it for it in json.loads(input_json)]
        # No variable keeps its value from an earlier input, so a failure depends only on the input that is shown.
        module = sys.modules["solution"] = types.ModuleType("solution")
        sys.stdin = io.StringIO()
        sys.stdout = sys.stderr = Output(self.send)
        usual_limit = sys.getrecursionlimit()
        sys.setrecursionlimit(RECURSION_LIMIT)
        self.room = self.most_values
        early = True
        try:
            exec(compiled(code), vars(module))
            if not callable(getattr(module, "solve", None)):
                return json.dumps({"type": "no-function"})
            early = False
            return json.dumps({"type": "returned", "value": self.to_data(module.solve(*arguments))})
        except BaseException as error:
            line = line_of(error)
            release_frames(error)
            if isinstance(error, MemoryError | KeyboardInterrupt):
                # Free what the program filled, for this report and for the next input.
                vars(module).clear()
                gc.collect()
            return json.dumps({"type": "threw", "error": self.describe(error), "line": line, "early": early})
        finally:
            # Pyodide miscounts the depth of the next call if the limit has changed.
            sys.setrecursionlimit(usual_limit)
