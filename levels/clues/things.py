"""The clues on a layer, a tile or an object."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ..depth import is_overhead
from ..errors import quoted
from ..layers import Layer
from ..limits import MAX_PATTERN_LENGTH
from ..objects import MapObject, words
from ..rules import BUILT_IN_SCRIPTS, ON_COLLISION_LAYER, LayerRole, Role, Rules
from ..tilesets import Tile, Tileset
from ..vocabulary import WALL_WORDS, flag_named, flag_of, settings_of, sources_of, truth
from .clue import BLOCK, Clue, Guess, Matters, Pairs
from .lookalikes import COLLISION_STEMS, NEGATIONS, Likeness, likeness, resembles
from .properties import property_clues
from .warps import warp_guess

_MONSTERS = frozenset({"monster", "monsters", "mob", "mobs", "enemy", "enemies", "npc", "npcs"})
_LOOT = frozenset({"item", "items", "loot", "pickup", "pickups", "coin", "coins"})
_START = re.compile(r"(player|hero)?(spawn|start|starting)?(point|pos|position|location)?s?")
_SPAWN: Pairs = (("class", "spawn"),)


def layer_clues(layer: Layer, role: LayerRole, rules: Rules) -> list[Clue]:
    """Those of one layer or group, given the role of the layer itself or of one in the group."""
    if rules.conventions.has_rule_for(layer):
        return []
    when = (("layer", layer.name),)
    found = [
        clue._replace(guess=clue.guess._replace(when=when))
        for clue in property_clues(layer.own_properties)
        if clue.is_mistake or role.collision is None
    ]
    if role.collision is None and (clue := _layer_name_clue(layer, role, when)):
        found.append(clue)
    return _unmentioned(found, rules)


def mistakes_of(thing: Tile | MapObject, rules: Rules) -> list[Clue]:
    """The clues that loading warns of. A map may have many thousands of things, so it is quick."""
    if thing.class_name in rules.scripted and thing.class_name not in BUILT_IN_SCRIPTS:
        return []  # its properties are its script's
    found = []
    if any(sources_of(thing.properties)):
        found = [clue for clue in property_clues(thing.properties) if clue.is_mistake]
    kind, label = _label_of(thing)
    if label and (misspelt := _misspelt_label(kind, label)):
        found.append(misspelt)
    return _unmentioned(found, rules) if found else found


def thing_clues(thing: Tile | MapObject, role: Role, rules: Rules) -> list[Clue]:
    """All of its clues, the mistakes among them."""
    found: list[Clue] = []
    if isinstance(thing, MapObject) and thing.is_spawn:
        found += monster_clues(thing, rules)
    elif thing.class_name not in rules.scripted:
        found += _wall_clues(thing, role)
        found += _object_clues(thing) if isinstance(thing, MapObject) else ()
    elif isinstance(thing, MapObject) and _is_idle_portal(thing):
        found += (clue for clue in _object_clues(thing) if clue.guess.rename)
    return mistakes_of(thing, rules) + _unmentioned(found, rules)


def monster_clues(item: MapObject, rules: Rules) -> Iterator[Clue]:
    """A spawn point may be another game's monsters or loot, and not its player."""
    kind, label = _label_of(item)
    if item.class_name in rules.scripted or "player" in words(label):
        return
    own: Pairs = ((kind, _pattern(label)),)
    # A name says what is spawned only if there is no class: "Mob camp" may be where players start.
    names = (name for name, value in item.properties.items() if value is not False)
    signs = [("property", name, _MONSTERS) for name in names]
    signs += [(kind, label, _MONSTERS | _LOOT), ("layer", item.layer_name, _MONSTERS)]
    for key, text, telling in signs:
        if telling.intersection(words(text)):
            noun = "monsters" if _MONSTERS.intersection(words(text)) else "loot"
            shown = _pattern(text) if key == kind else text
            remark = f"{key} {quoted(shown)} looks like {noun}, but the player's units start there"
            when = own if key == kind else (*own, (key, text))
            yield Clue(key, text, remark, Guess(when, (("class", noun),), is_likely=True))
            return


def _layer_name_clue(layer: Layer, role: LayerRole, when: Pairs) -> Clue | None:
    for word in *words(layer.name), layer.class_name.lower():
        if meant := resembles(word, WALL_WORDS):
            guess = Guess(when, BLOCK, is_likely=True)
            return Clue("layer", layer.name, _no_wall(word, meant), guess, Matters.AT_LOAD)
    look = likeness(layer.name) or likeness(layer.class_name)
    if not look and _is_about_collisions(layer.name):
        look = Likeness("a wall", BLOCK, False)
    if not look or role.bridge or role.cost or role.handed_down or is_overhead(layer):
        return None
    remark = f"layer {quoted(layer.name)} looks like {look.noun}"
    guess = Guess(when, look.properties, is_likely=look.is_likely)
    return Clue("layer", layer.name, remark, guess, Matters.IF_MOSTLY_OPEN)


def _wall_clues(thing: Tile | MapObject, role: Role) -> Iterator[Clue]:
    found = [clue for clue in property_clues(thing.properties) if not clue.is_mistake]
    kind, label = _label_of(thing)
    labels = {kind: label}
    if isinstance(thing, MapObject) and thing.name.strip().lower() in WALL_WORDS:
        labels["name"] = thing.name
    for kind, text in labels.items():
        is_left_out = len(text) > MAX_PATTERN_LENGTH or _misspelt_label(kind, text)
        if not is_left_out and (look := likeness(text)):
            guess = Guess(((kind, _pattern(text)),), look.properties, (), look.is_likely)
            remark = f"{kind} {quoted(_pattern(text))} looks like {look.noun}"
            found.append(Clue(kind, text, remark, guess, Matters.IF_OPEN))
    if tile := thing if isinstance(thing, Tile) else thing.tile:
        found += _tileset_clues(tile.tileset)

    has_flag = flag_of(settings_of(thing.properties)) is not None
    has_ground = role.terrain or role.cost
    is_decided = has_flag or has_ground or role.blocks or role.bridge or role.no_entry
    for clue in found:
        changes = dict(clue.guess.set)
        # terrain = wall decides nothing, though it is the thing's terrain.
        if clue.matters is Matters.IF_OPEN and is_decided and clue.text != role.terrain:
            continue
        if (has_ground and "terrain" in changes) or (role.no_entry and "enter_from" in changes):
            continue
        yield clue
    if role.blocks == ON_COLLISION_LAYER and not has_flag:
        yield from _overruled_sides(thing, role)


def _overruled_sides(thing: Tile | MapObject, role: Role) -> Iterator[Clue]:
    flags = ((name, flag_named(name.strip().lower())) for name in thing.properties)
    for name, flag in flags if ~role.no_entry else ():
        if flag and flag.side and truth(value := thing.properties[name]) == flag.blocks_if:
            remark = f"property {quoted(name)} does nothing, since its layer blocks the whole cell"
            when = ("property", name), ("value", value)
            yield Clue("property", name, remark, Guess(when, (("collides", False),)))


def _tileset_clues(tileset: Tileset) -> tuple[Clue, ...]:
    """A tileset called `walls` is art, and one called `collision` is not."""
    is_flagged = flag_of(settings_of(tileset.properties))
    if not (is_flagged or _is_about_collisions(tileset.name)):
        return ()
    fault = "has a flag, but only its tiles' flags count" if is_flagged else "looks like a wall"
    guess = Guess((("tileset", tileset.name),), BLOCK, is_likely=bool(is_flagged))
    remark = f"tileset {quoted(tileset.name)} {fault}"
    return (Clue("tileset", tileset.name, remark, guess, Matters.IF_OPEN),)


def _object_clues(item: MapObject) -> Iterator[Clue]:
    """Warps and starts. An object that has no class may be known only by its layer."""
    kind, label = _label_of(item)
    ways: list[tuple[str, str, Pairs]] = (
        [(kind, label, ((kind, _pattern(label)),))] if label else []
    )
    if not item.class_name:
        ways.append(("layer", item.layer_name, (("layer", item.layer_name), ("class", ""))))
    guesses = ((way, warp_guess(*way[1:], item.properties)) for way in ways)
    warps = [(key, text, guess) for (key, text, _), guess in guesses if guess]
    if warps:
        key, text, guess = max(warps, key=lambda warp: warp[2].is_likely)
        yield Clue(key, text, f"{key} {quoted(guess.when[0][1])} looks like a warp", guess)
        return
    if item.class_name:
        ways.append(("name", item.name, (("name", item.name),)))
    for key, text, when in ways:
        if (match := _START.fullmatch("".join(words(text)))) and (match[1] or match[2]):
            why = ", since the object has a class" if key == "name" and item.class_name else ""
            remark = f"{key} {quoted(when[0][1])} makes no spawn point{why}"
            guess = Guess(when, _SPAWN, is_likely=key != "layer" and not why)
            yield Clue(key, text, remark, guess, Matters.IF_NO_SPAWNS)
            return


def _is_idle_portal(item: MapObject) -> bool:
    return item.class_name == "Portal" and not any(map(item.properties.get, ("map", "target")))


@lru_cache(maxsize=4096)
def _misspelt_label(kind: str, text: str) -> Clue | None:
    word = text.strip().lower()
    if meant := resembles(word, WALL_WORDS):
        guess = Guess(((kind, _pattern(text)),), BLOCK, is_likely=True)
        return Clue(kind, text, _no_wall(word, meant), guess, Matters.AT_LOAD)
    return None


def _is_about_collisions(name: str) -> bool:
    bare = "".join(words(name))
    is_denied = NEGATIONS.intersection(words(name)) or bare.startswith("no")
    return not is_denied and any(word in bare for word in COLLISION_STEMS)


def _label_of(thing: Tile | MapObject) -> tuple[str, str]:
    """Its class or, for an object that has none, its name; and which of the two that is."""
    if thing.class_name or isinstance(thing, Tile):
        return "class", thing.class_name
    return "name", thing.name


def _pattern(label: str) -> str:
    """So that "wall 1" and "wall 2" are one thing."""
    return re.sub(r"\d+", "*", label)


def _unmentioned(clues: list[Clue], rules: Rules) -> list[Clue]:
    return [clue for clue in clues if not rules.conventions.mentions(clue.kind, clue.text)]


def _no_wall(word: str, meant: str) -> str:
    return f"{quoted(word)} doesn't make a wall; did you mean {meant}?"
