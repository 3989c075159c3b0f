"""A client for `limbic serve`. It needs only the standard library."""

from __future__ import annotations

import json
import os
import subprocess
from collections.abc import Mapping, Sequence
from types import TracebackType
from typing import TypeAlias, TypedDict, cast

Scalar: TypeAlias = bool | float | str | None
Json: TypeAlias = Scalar | Sequence["Json"] | Mapping[str, "Json"]

REFUSED = 1
UNKNOWN = 2
MISTAKE = 3


class Problem(TypedDict):
    """A mistake in a file, a step or an expression."""

    file: str
    line: int
    column: int
    message: str


class LimbicError(Exception):
    """The server refused a request, and goes on."""

    def __init__(self, code: int, message: str, problems: list[Problem]) -> None:
        super().__init__(message)
        self.code = code
        self.problems = problems


# "from" is a keyword, so this one cannot be a class.
Entry = TypedDict(
    "Entry",
    {
        "time": float,
        "kind": str,
        "agent": str,
        "rule": str,
        "event": str,
        "story": str,
        "state": str,
        "room": str,
        "from": str,
        "to": str,
        "about": str,
        "reason": str,
        "text": str,
        "lie": bool,
        "slip": bool,
    },
    total=False,
)


class Ran(TypedDict):
    """Where a run has got to, and what happened on the way."""

    time: float
    fraction: float
    journal: list[Entry]


class Step(TypedDict, total=False):
    """One step of an explanation. Only its text is always there."""

    text: str
    source: str
    agent: str
    memory: str
    time: float
    way: str
    who: str
    rule: str
    emotion: str
    amount: float
    lie: bool
    slip: bool
    steps: list[Step]


class Chance(TypedDict, total=False):
    """A rule's part in a draw."""

    rule: str
    share: float
    chosen: bool
    dropped: str


class Explanation(TypedDict):
    """An answer to why."""

    time: float
    headline: str
    chances: list[Chance]
    sections: list[Step]


class _Failure(TypedDict, total=False):
    code: int
    message: str
    data: list[Problem]


class _Response(TypedDict, total=False):
    result: Json
    error: _Failure


class Limbic:
    """A running scenario. Use it in a `with`, or close it. It is for one thread."""

    def __init__(
        self,
        scenario: str | os.PathLike[str] | None = None,
        *,
        seed: int | None = None,
        load: str | os.PathLike[str] | None = None,
        flags: Sequence[str] = (),
        program: str | os.PathLike[str] = "limbic",
    ) -> None:
        """Start a server. With a scenario and `load`, the save goes on under its files."""
        command = [os.fspath(program), "serve", *flags]
        if seed is not None:
            command.append(f"--seed={seed}")
        if load is not None:
            command.append(f"--load={os.fspath(load)}")
        if scenario is not None:
            command += ["--", os.fspath(scenario)]
        self._server = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        # A scenario that cannot load should fail here, and not at some later call.
        self.call("warnings")

    def __enter__(self) -> Limbic:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        self.close()

    def close(self) -> None:
        """End the server, and wait for it."""
        if self._server.returncode is None:
            self._server.communicate()

    def call(self, method: str, /, **params: Json) -> Json:
        """Call any method of the server."""
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        response = cast(_Response, json.loads(self._exchange(json.dumps(request))))
        if "error" in response:
            failure = response["error"]
            raise LimbicError(failure["code"], failure["message"], failure.get("data", []))
        return response["result"]

    def _exchange(self, line: str) -> str:
        requests, responses = self._server.stdin, self._server.stdout
        assert requests is not None and responses is not None
        try:
            print(line, file=requests, flush=True)
            answer: str = responses.readline()
        except BrokenPipeError:
            answer = ""
        except KeyboardInterrupt:
            # The answer that is still to come would be taken for that of the next request.
            self._server.kill()
            self.close()
            raise
        if not answer:
            self.close()
            raise ConnectionError(f"limbic serve ended with status {self._server.returncode}")
        return answer

    def run(self, seconds: float, kinds: Sequence[str] | None = None) -> Ran:
        """Advance. With `kinds`, the journal has only those."""
        return cast(Ran, self.call("run", seconds=seconds, kinds=kinds))

    def eval(self, expression: str, agent: str | None = None) -> Scalar | list[Scalar]:
        """Work out an expression, in which `self` is the agent."""
        value = self.call("eval", expression=expression, self=agent)
        return cast(Scalar | list[Scalar], value)

    def do(self, step: Json, agent: str | None = None) -> None:
        """Run a tree, as an agent or else as the world."""
        self.call("do", step=step, agent=agent)

    def do_rule(self, agent: str, rule: str, /, **participants: str) -> None:
        """Start a rule, with some of its participants given by their names in it."""
        self.call("do_rule", agent=agent, rule=rule, **{"with": participants})

    def control(self, agent: str) -> None:
        """Make an agent do only what it is told."""
        self.call("control", agent=agent)

    def release(self, agent: str) -> None:
        """Let a controlled agent carry on alone."""
        self.call("release", agent=agent)

    def walk(self, agent: str, x: int, y: int) -> None:
        """Send a controlled agent to a tile."""
        self.call("walk", agent=agent, x=x, y=y)

    def why(self, agent: str, *, about: str | None = None, not_: str | None = None) -> Explanation:
        """Explain what an agent does, its opinion of something, or why not a rule."""
        return cast(Explanation, self.call("why", agent=agent, about=about, **{"not": not_}))

    def report(self) -> Mapping[str, Json]:
        """Give what `limbic run --json` prints."""
        return cast(Mapping[str, Json], self.call("report"))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Save the run to a file."""
        self.call("save", path=os.fspath(path))
