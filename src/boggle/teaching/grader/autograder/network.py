"""Cuts a process off the network where bubblewrap cannot, with the filter that Gradescope's own advice suggests."""

import ctypes
import errno
import socket

from boggle.errors import BoggleError

# From libseccomp's seccomp.h.
_ALLOW = 0x7FFF0000
_REFUSE = 0x00050000 | errno.EACCES
_NOT_EQUAL = 1


class _Comparison(ctypes.Structure):
    _fields_ = ("arg", ctypes.c_uint), ("op", ctypes.c_int), ("a", ctypes.c_uint64), ("b", ctypes.c_uint64)


def leave_the_network() -> None:
    """From now on, this thread and all that it starts can open only local sockets, and can gain no privileges."""
    library = ctypes.CDLL("libseccomp.so.2")
    library.seccomp_init.restype = ctypes.c_void_p
    rules = ctypes.c_void_p(library.seccomp_init(_ALLOW))
    not_local = ctypes.byref(_Comparison(0, _NOT_EQUAL, socket.AF_UNIX))
    number_of = library.seccomp_syscall_resolve_name
    failure = (
        library.seccomp_rule_add_array(rules, _REFUSE, number_of(b"socket"), 1, not_local)
        or library.seccomp_rule_add_array(rules, _REFUSE, number_of(b"io_uring_setup"), 0, None)  # it opens them too
        or library.seccomp_load(rules)
    )
    if failure:
        raise BoggleError(f"the programs cannot be kept off the network: libseccomp gave the error {-failure}")
