"""Another program, seated through the bot protocol."""

import json
import os
import select
import shlex
import signal
import subprocess
import time
from contextlib import suppress
from tempfile import TemporaryFile

from engine.errors import GinError, quoted
from engine.lab.protocol import request_for
from engine.moves import Move
from engine.plurals import counted
from engine.view import SeatView

_MAX_ANSWER_BYTES = 65536


class OutsiderError(GinError):
    """The program could not go on with the match."""


class Outsider:
    def __init__(self, command: str, timeout: float) -> None:
        """Starts the program, which has `timeout` seconds for each answer."""
        self._name, self._timeout, self._unread = quoted(command, 60), timeout, b""
        self._complaints = TemporaryFile()  # noqa: SIM115 (`close` closes it)
        try:
            self._process = subprocess.Popen(
                shlex.split(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._complaints,
                # Its own group, so that whatever it starts can be ended with it.
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            self._complaints.close()
            raise self._failure(f"could not be started ({error})") from None
        assert self._process.stdin
        assert self._process.stdout
        self._requests, self._answers = self._process.stdin.fileno(), self._process.stdout.fileno()
        os.set_blocking(self._requests, False)

    def __call__(self, view: SeatView) -> Move:
        deadline = time.monotonic() + self._timeout
        self._send(json.dumps(request_for(view)).encode() + b"\n", deadline)
        move = self._move_in(self._receive(deadline))
        if move not in view.legal_moves():
            raise self._failure(f"played {move}, which was not legal")
        return move

    def close(self) -> None:
        with self._process, self._complaints, suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)

    def _send(self, request: bytes, deadline: float) -> None:
        while request:
            self._wait([], [self._requests], deadline)
            try:
                request = request[os.write(self._requests, request) :]
            except BrokenPipeError:
                raise self._stopped() from None

    def _receive(self, deadline: float) -> str:
        while b"\n" not in self._unread and len(self._unread) < _MAX_ANSWER_BYTES:
            self._wait([self._answers], [], deadline)
            more = os.read(self._answers, _MAX_ANSWER_BYTES)
            if not more:
                raise self._stopped()
            self._unread += more
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode(errors="replace")

    def _wait(self, to_read: list[int], to_write: list[int], deadline: float) -> None:
        if not any(select.select(to_read, to_write, [], max(0, deadline - time.monotonic()))):
            raise self._failure(f"did not answer within {counted(self._timeout, 'second')}")

    def _move_in(self, line: str) -> Move:
        try:
            return Move.parse(json.loads(line)["move"])
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise self._failure(f"answered {quoted(line, 60)}, which is not a move") from None

    def _stopped(self) -> OutsiderError:
        """Makes the error for a program that ended, with the last line of its standard error."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        self._complaints.seek(max(0, self._complaints.seek(0, os.SEEK_END) - _MAX_ANSWER_BYTES))
        lines = self._complaints.read().decode(errors="replace").strip().splitlines()
        why = f", saying {quoted(lines[-1], 120)}" if lines else ""
        return self._failure(f"stopped before it answered{why}")

    def _failure(self, what: str) -> OutsiderError:
        return OutsiderError(f"The program {self._name} {what}.")
