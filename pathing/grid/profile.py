"""What each terrain costs one kind of mover."""

from collections.abc import Mapping
from threading import Lock
from types import MappingProxyType
from typing import Any, final
from weakref import WeakValueDictionary

from .costs import as_cost

# Equal profiles are one object. So a grid keeps their tables until the last of them is gone.
_existing: WeakValueDictionary[object, "Profile"] = WeakValueDictionary()
_lock = Lock()


def as_terrain(name: object) -> str:
    if not (isinstance(name, str) and name):
        raise ValueError(f'a terrain must be a name, such as "water", not {name!r}')
    return str(name)


@final
class Profile:
    """A cell of a listed terrain costs what `costs` says; 0 or inf means that it can't go there.

    Any other open cell costs `others` or, if that is None, what the grid says. Walls stop it.

    >>> Profile({"water": 1}, others=0)
    Profile({'water': 1.0}, others=0.0)
    """

    __module__ = "pathing.grid"  # pickles name this, so it mustn't follow the file
    __slots__ = ("__weakref__", "_costs", "_others")
    _costs: Mapping[str, float]
    _others: float | None

    def __new__(
        cls, costs: Mapping[str, float] | None = None, others: float | None = None
    ) -> "Profile":
        if not isinstance(costs, Mapping | None):
            raise ValueError(f'a profile takes a dict such as {{"water": 1}}, not {costs!r}')
        listed = sorted(
            (as_terrain(name), as_cost(cost, f"terrain {name!r}"))
            for name, cost in (costs or {}).items()
        )
        new = super().__new__(cls)
        new._costs = MappingProxyType(dict(listed))
        new._others = None if others is None else as_cost(others, "`others`")
        with _lock:
            return _existing.setdefault((*listed, new._others), new)

    @property
    def costs(self) -> Mapping[str, float]:
        return self._costs

    @property
    def others(self) -> float | None:
        return self._others

    def __reduce__(self) -> tuple[Any, ...]:
        return Profile, (dict(self._costs), self._others)

    def __repr__(self) -> str:
        others = "" if self._others is None else f", others={self._others}"
        return f"Profile({dict(self._costs)}{others})"


ORDINARY = Profile()


def as_profile(profile: object) -> Profile | None:
    if not isinstance(profile, Profile | None):
        raise ValueError(f"profile must be a Profile or None, not {profile!r}")
    return profile
