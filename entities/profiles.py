"""A unit's `Profile` as the text that a designer types: `water, ford: 2, others: 0`."""

import re

from levels import LevelError
from levels.errors import quoted
from pathing import Profile
from pathing.grid.costs import as_cost

OTHERS = "others"
_SEPARATOR = r"[,;\n]"
_EXAMPLE = '"water, ford: 2, others: 0"'


def as_profile(value: object) -> Profile | None:
    """What a script gives may be text too."""
    if isinstance(value, str):
        return parse_profile(value)
    if not isinstance(value, Profile | None):
        raise LevelError(f"is {value!r}; it must be a Profile, None or text such as {_EXAMPLE}")
    return value


def as_faction(name: object) -> str:
    """A name that a profile's text can list, or else none."""
    if not isinstance(name, str):
        raise LevelError(f'is {name!r}; it must be a name, such as "red guards"')
    if re.search(_SEPARATOR, name := name.strip()) or name.lower() == OTHERS:
        raise LevelError(
            f'is {quoted(name)}; it must be one name, such as "allies", '
            "which each unit that may pass lists in its profile"
        )
    return name


def parse_profile(text: str) -> Profile | None:
    """None if it lists nothing. A LevelError's text goes after the property's name."""
    costs: dict[str, float] = {}
    for entry in filter(None, map(str.strip, re.split(_SEPARATOR, text))):
        name, cost = _split(entry)
        name = OTHERS if name.lower() == OTHERS else name
        if not name or name in costs:
            fault = f"lists {quoted(name)} twice" if name else f"has {quoted(entry)} with no name"
            raise LevelError(f"{fault}; write it like {_EXAMPLE}")
        try:
            costs[name] = as_cost(float(cost), name)
        except ValueError:
            raise LevelError(
                f"gives {quoted(name)} the cost {quoted(cost)}; it must be a positive number, "
                f"or 0 to keep off it, as in {_EXAMPLE}"
            ) from None
    others = costs.pop(OTHERS, None)
    return Profile(costs, others) if costs or others is not None else None


def profile_text(profile: Profile | None) -> str:
    if profile is None:
        return ""
    others = {} if profile.others is None else {OTHERS: profile.others}
    costs = {**profile.costs, **others}
    return ", ".join(f"{name}: {cost!r}".removesuffix(".0") for name, cost in costs.items())


def _split(entry: str) -> tuple[str, str]:
    """A terrain, and its cost as text. The colon may be left out, and so may a cost of 1."""
    if (mark := max(entry.rfind(":"), entry.rfind("="))) >= 0:
        return entry[:mark].strip(), entry[mark + 1 :].strip()
    *name, last = entry.rsplit(maxsplit=1)
    return ("".join(name), last) if re.fullmatch(r"[-+.\d]+", last) else (entry, "1")
