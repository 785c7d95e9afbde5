"""Starts saved entities' scripts again, so that nothing that they do on starting happens twice.

`_ready` runs with the saved values in place, and whatever it changes is put back. What it spawns is
the saved entity or, if that has been freed since, one that is freed again.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from ..entity import Entity
from ..population import Population, try_to_enter
from ..provenance import Spawner
from ..saving.copies import is_same, put_back, remembered
from ..saving.errors import SaveError
from ..saving.records import ScriptRecord
from ..saving.values import Codec
from ..scripting.errors import FAULTS, ScriptError
from ..snapshot import call_hook
from ..spawning import LOOK, fields_of, make_ready

_MOST_WAVES = 100  # of spawning and freeing; a script may well answer every death with a birth


class Replay:
    """`by_key` has the entities that saved values may refer to."""

    def __init__(
        self,
        population: Population,
        states: Mapping[Entity, ScriptRecord],
        codec: Codec,
        by_key: Mapping[str, Entity],
    ) -> None:
        self._population, self._world = population, population.world
        self._states, self._codec, self._by_key = states, codec, by_key
        self._loaded: dict[Entity, dict[str, Any]] = {}  # with each one's fields at that moment
        self._spawned: dict[tuple[str, str, Spawner], deque[Entity]] = defaultdict(deque)
        for entity in by_key.values():
            if spawner := entity.__provenance__.spawner:
                self._spawned[_identity(type(entity), entity.name, spawner)].append(entity)

    def set_exports(self) -> None:
        for entity, state in self._states.items():
            for name in entity.__exports__:
                if name in state.fields:
                    entity.__provenance__.changed.add(name)
                    self._set(entity, name, self._decode(state.fields[name]))

    def load(self, entity: Entity) -> None:
        """Give an entity that has entered the rest of its values."""
        if (state := self._states.get(entity)) and not (entity.is_freed or entity in self._loaded):
            for name in LOOK:
                if name in state.fields:
                    self._set(entity, name, self._decode(state.fields[name]))
            for _, load, data in _hooks(state):
                entity.__runner__.call(getattr(entity, load), self._decode(data))
            self._loaded[entity] = remembered(fields_of(entity))

    @contextmanager
    def repeating(self) -> Iterator[None]:
        """Script code that is run within this has been run before."""
        world = self._world
        state, shown = remembered(world.game.state), (world.aim, world.status_text, world.ending)
        self._population.respawn = self._respawn
        try:
            yield
        finally:
            self._population.respawn = None
        put_back(world.game.state, state)
        world.aim, world.status_text, world.ending = shown

    def ready(self) -> None:
        # What was spawned waits for its spawner, which may set it up before it starts.
        for entity in sorted(self._states, key=lambda each: bool(each.__provenance__.spawner)):
            make_ready(entity)
        self._free_doubles()
        for entity, fields in self._loaded.items():
            if not entity.is_freed:
                self._put_back(entity, fields)

    def _respawn(self, script: type[Entity], name: str, spawner: Spawner) -> Entity | None:
        """The entity that this `spawn` made before. Failing that, one that a later one made."""
        for candidate in spawner, (spawner[0], None):
            if waiting := self._spawned.get(_identity(script, name, candidate)):
                entity = waiting.popleft()
                if entity in self._states:  # or else it is a visitor, and is running already
                    try_to_enter(entity)
                    self.load(entity)
                    make_ready(entity)
                return entity
        return None

    def _free_doubles(self) -> None:
        """Freeing one may make its spawner go on to the next."""
        repeaters = {entity.__provenance__.key for entity in self._states}
        for _ in range(_MOST_WAVES):
            doubles = [
                entity
                for entity in self._world.entities
                if entity.__provenance__.key not in self._by_key
                and (spawner := entity.__provenance__.spawner)
                and spawner[0] in repeaters
            ]
            if not doubles:
                return
            for entity in doubles:
                repeaters.add(entity.__provenance__.key)
                entity.__runner__.clean_up(entity.remove_from_sprite_lists)

    def _put_back(self, entity: Entity, fields: dict[str, Any]) -> None:
        state = self._states[entity]
        for name, value in fields_of(entity).items():
            if not is_same(value, fields[name]):
                self._set(entity, name, fields[name])
        for group in [*self._world.groups, *state.groups]:
            if group in state.groups:
                entity.add_to_group(group)
            elif isinstance(group, str):
                entity.remove_from_group(group)
        for save, load, data in _hooks(state):
            with suppress(SaveError):
                if self._codec.encode(call_hook(entity, save)) == data:
                    continue
            entity.__runner__.call(getattr(entity, load), self._decode(data))

    def _decode(self, data: Any) -> Any:
        return self._codec.decode(data, self._by_key)

    def _set(self, entity: Entity, name: str, value: Any) -> None:
        """A value that is no longer allowed is reported, and the entity plays on without it."""
        try:
            setattr(entity, name, value)
        except FAULTS as error:
            self._world.report(ScriptError.caused_by(error, f"{entity}: saved {name}"))


def _identity(script: type[Entity], name: str, spawner: Spawner) -> tuple[str, str, Spawner]:
    """One that has a number is known by that, even if it has been renamed."""
    return script.__name__, name if spawner[1] is None else "", spawner


def _hooks(state: ScriptRecord) -> Iterator[tuple[str, str, Any]]:
    """Each pair of hooks that gave anything, and what it gave."""
    if state.internal:
        yield "_internal_save", "_internal_load", state.internal
    if state.data is not None:
        yield "_save", "_load", state.data
