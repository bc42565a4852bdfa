"""The checks behind `referee check`. Only `Profile` is public."""

from referee.engines.core.profile import Profile

__all__ = ["Profile"]
