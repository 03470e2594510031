"""Lets a worker be replaced without loading its framework again: the process that has loaded it only makes forks."""

import ctypes
import os
import signal
import socket
import sys

from opconform.worker.protocol import Channel

_PR_SET_PDEATHSIG = 1


def go_on_in_forks(channel: Channel, lifeline: Channel) -> None:
    """Returns only in forks. The `lifeline` is told how each has ended, and brings the `channel` of the next."""
    loader = os.getpid()
    end = os.dup(channel.fileno())  # a worker's children are cut off from the channel itself
    while fork := os.fork():
        os.close(end)
        cut_off(channel.fileno())
        lifeline.send(os.waitstatus_to_exitcode(os.waitpid(fork, 0)[1]))
        end = lifeline.receive_socket()
    die_with(loader)
    os.dup2(end, channel.fileno(), inheritable=False)
    os.close(end)


def private(descriptor: int) -> Channel:
    """A child that held this socket open would hide the worker's death."""
    os.set_inheritable(descriptor, False)
    os.register_at_fork(after_in_child=lambda: cut_off(descriptor))
    return Channel(socket.socket(fileno=descriptor))


def cut_off(descriptor: int) -> None:
    """Unlike closing it, this keeps its number from being given to another file."""
    os.dup2(sys.stdin.fileno(), descriptor, inheritable=False)


def die_with(parent: int) -> None:
    """A worker that hangs in C never sees its socket close, so the kernel must end it."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        sys.exit()
