"""The checks behind `referee check`. Only `Profile` is public."""

from engines.conformance.profile import Profile

__all__ = ["Profile"]
