"""The profile of each registered game. A new game needs one line here."""

from tests.conformance.profiles import bristol, epidemic

PROFILES = {profile.game.facts.id: profile for profile in (bristol.PROFILE, epidemic.PROFILE)}
