"""The address to hand to other people."""

from urllib.parse import urlsplit

_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def address_for_others(page: str, network_url: str | None) -> tuple[str, bool]:
    """The page's address, and whether other devices can open it. The network's stands in for one on loopback."""
    try:
        is_local = urlsplit(page).hostname in _LOOPBACK
    except ValueError:
        return page, False
    if is_local and network_url:
        return network_url, True
    return page, not is_local
