"""The rules that the search view searches by: those of the selected unit."""

from dataclasses import dataclass

from entities import Unit
from pathing import Profile

from ... import theme

_MOST_TERRAINS = 6
_LONGEST_NAME = 24


@dataclass(frozen=True)
class Rules:
    size: int = 1
    profile: Profile | None = None

    @classmethod
    def of(cls, unit: Unit | None) -> "Rules":
        if unit is None:
            return cls()
        profile = unit.agent.profile
        return cls(unit.agent.size, None if profile == Profile() else profile)

    def describe(self) -> str:
        """Empty for an ordinary mover."""
        parts = []
        if self.size > 1:
            parts.append(f"it is {self.size} by {self.size} cells, and goes by its top left one")
        if self.profile:
            listed = list(self.profile.costs.items())
            parts += [_terrain(name, cost) for name, cost in listed[:_MOST_TERRAINS]]
            if len(listed) > _MOST_TERRAINS:
                parts.append(f"{len(listed) - _MOST_TERRAINS} more")
            if self.profile.others is not None:
                parts.append(_terrain("other ground" if listed else "ground", self.profile.others))
        return f"The selected unit's rules: {'; '.join(parts)}." if parts else ""


def _terrain(name: str, cost: float) -> str:
    name = theme.shorten(" ".join(name.split()), _LONGEST_NAME)
    return f"{name} costs {cost:g}" if cost else f"{name} is blocked"
