"""Who is calling."""

import hashlib
import re
from collections.abc import Sequence
from ipaddress import IPv6Address, IPv6Network, ip_address

from flask import Flask, g, request

from referee.api.problems import ApiError

_GUARDED = ("/v1/", "/metrics")
# Some proxies add the client's port, which changes with every connection.
_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")
_PLAIN_PATH = re.compile(r"(/[A-Za-z0-9._~%-]+)+")


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def require_api_key(app: Flask, keys: Sequence[str], app_keys: Sequence[str]) -> None:
    # Comparing digests takes a time that says nothing about the keys.
    in_apps = {_digest(key) for key in app_keys}
    known = in_apps | {_digest(key) for key in keys}

    @app.before_request
    def check() -> None:
        # A browser's preflight never carries credentials.
        if not request.path.startswith(_GUARDED) or request.method == "OPTIONS":
            return
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        g.owner = _digest(key.strip())
        if scheme.lower() != "bearer" or g.owner not in known:
            raise ApiError(
                "unauthorized",
                "send one of this service's API keys as `Authorization: Bearer <key>`",
                headers={"WWW-Authenticate": "Bearer"},
            )
        if g.owner in in_apps:
            g.in_app = True
            if request.path == "/metrics":
                refuse_app_keys()


def has_app_key() -> bool:
    return "in_app" in g


def has_api_key() -> bool:
    return "owner" in g and not has_app_key()


def refuse_app_keys() -> None:
    """Anyone can take such a key out of the app."""
    if has_app_key():
        raise ApiError("forbidden", "an app key does not open this route: send an API key")


def owner() -> str:
    """Whose jobs the caller can see. Without API keys, knowing a job's id is enough.

    It has no address in it, so a phone with an app key keeps its jobs when it changes network.
    """
    return str(g.get("owner", ""))


def caller() -> str:
    """Whose allowance the caller spends: its API key's, or else its address's."""
    if has_app_key():
        return f"{owner()} {address()}"
    return owner() or address()


def account() -> str:
    """The caller, as the queue and a token name it: short, and with no address to read."""
    return _digest(caller())[:12]


def address() -> str:
    remote = request.remote_addr or ""
    if found := _WITH_PORT.fullmatch(remote):
        remote = found[1] or found[2] or ""
    try:
        parsed = ip_address(remote)
    except ValueError:
        return "unknown"
    if isinstance(parsed, IPv6Address):
        # One IPv6 client can use any address of its /64.
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return str(parsed)


def path_prefix() -> str:
    """What a proxy took off the path. A caller who makes one up misleads only itself."""
    prefix = request.headers.get("X-Forwarded-Prefix", "").strip().rstrip("/")
    return prefix if _PLAIN_PATH.fullmatch(prefix) else ""
