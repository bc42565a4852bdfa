"""Keeps a Lua script from stopping halfway, since Redis does not undo what it has written."""

import re
from collections.abc import Iterable

# Each command that a script calls, with arguments enough for Redis to judge it by. K is a key.
_SAMPLES = """TIME, EXISTS K, DEL K, GET K, SET K 0, EXPIREAT K 0, PEXPIRE K 0, PEXPIREAT K 0,
HGET K 0, HMGET K 0, HGETALL K, HEXISTS K 0, HLEN K, HSET K 0 0, HSETNX K 0 0, HINCRBY K 0 0,
HDEL K 0, LLEN K, LPOS K 0, LPOP K, LPUSH K 0, RPUSH K 0, LREM K 0 0, LMOVE K K LEFT LEFT,
ZCARD K, ZCOUNT K 0 0, ZSCORE K 0, ZRANGE K 0 0, ZRANGEBYSCORE K 0 0, ZADD K 0 0, ZREM K 0,
ZREMRANGEBYSCORE K 0 0"""
SAMPLES = {
    words[0]: ["referee:probe" if word == "K" else word for word in words]
    for words in map(str.split, _SAMPLES.split(","))
}


def asking_for(commands: Iterable[list[str]]) -> str:
    """One line of Lua that ends a script unless the ACL allows all these. Redis 6 cannot tell."""
    allowed = " and ".join(f"may({', '.join(map(repr, words))})" for words in commands)
    refuse = "return redis.error_reply('NOPERM the ACL forbids a command or a key of this script')"
    return f"local may = redis.acl_check_cmd if may and not ({allowed}) then {refuse} end "


def all_or_nothing(source: str) -> str:
    """The script, refused before its first command if the ACL would stop a later one.

    What it may do without, such as PUBLISH, goes through `pcall`. Its line numbers stay.
    """
    called = sorted(set(re.findall(r"\bcall\('([A-Z]+)'", source)))
    return asking_for(SAMPLES[name] for name in called) + source
