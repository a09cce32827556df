"""The classes that both starters define, read from the level schema."""
import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

ASSETS = Path(__file__).resolve().parents[2] / "assets"
SCHEMA = json.loads((ASSETS / "level.schema.json").read_text())["properties"]

TILE = 16  # Pixels.
# Each tile's symbol, class and colour.
TILES = [("#", "solid", "#7d8597"), ("=", "one_way", "#c08552"), ("/", "ramp_up", "#98a2b8"),
         ("L", "ramp_down", "#98a2b8"), ("^", "spikes", "#e5484d"), ("H", "ladder", "#e0b657")]

# A piece's keys that have a class. Those that are numbers have another name there, and a value.
FEATURES: dict[str, tuple[str, str, float]] = {
    "move": ("lift", "", 0), "spring": ("spring", "height", 6), "spin": ("spin", "speed", 45),
    "conveyor": ("conveyor", "speed", 3), "blink": ("blink", "", 0),
    "crumble": ("crumble", "", 0), "door": ("door", "", 0)}
COLOURS = {"player": "#4cc38a", "enemy": "#e5484d", "exit": "#4cc38a", "checkpoint": "#4cc38a",
           "door": "#b083f0", "lever": "#b083f0", "plate": "#b083f0", "key": "#b083f0"}
# In tiles. Other things fill one.
SIZES = {"player": (1, 1.5), "enemy": (1, 1.5), "exit": (2, 2.5), "checkpoint": (1, 2),
         "bell": (1, 2.5), "hiding_place": (1.5, 2), "arena_gate": (1.5, 2), "door": (1, 3),
         "lift": (3, 0.5), "bounds": (20, 12)}


@dataclass(frozen=True)
class Field:
    name: str
    kind: str  # bool, int, float, string, text, enum, path or doors.
    about: str
    default: Any = None  # None leaves it to the game.
    low: float | None = None
    high: float | None = None
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Class:
    name: str
    about: str
    fields: tuple[Field, ...] = ()
    is_area: bool = False

    @property
    def colour(self) -> str:
        usual = "#52a9ff" if self.is_area else "#f5d90a"
        return (COLOURS | {name: colour for _, name, colour in TILES}).get(self.name, usual)

    @property
    def size(self) -> tuple[int, int]:
        width, height = SIZES.get(self.name, (1, 1))
        return round(width * TILE), round(height * TILE)


def field_of(key: str, schema: Any) -> Field:
    kinds = {"boolean": "bool", "integer": "int", "number": "float"}
    kind = kinds.get(schema["type"], "string")
    choices = tuple(schema.get("enum", schema.get("examples", ())))
    if choices:
        kind = "enum"
    elif schema["type"] == "array" and "$ref" in schema["items"]:
        kind, key = "path", "path" if key == "by" else key
    elif key == "doors":
        kind = "doors"
    return Field(key, kind, schema["description"], schema.get("default"), schema.get("minimum"),
                 schema.get("maximum"), choices)


def fields_of(schema: Any, but: tuple[str, ...] = ()) -> tuple[Field, ...]:
    return tuple(field_of(key, part) for key, part in schema["properties"].items()
                 if key not in but)


def in_full(schema: Any, but: tuple[str, ...]) -> tuple[Field, ...]:
    """Every key, with its group's name before it, and no value until it is given one."""
    fields: list[Field] = []
    for key, part in schema["properties"].items():
        if key in but:
            continue
        if part["type"] != "object":
            fields.append(replace(field_of(key, part), default=None))
            continue
        inner = fields_of(part, but)
        # A flag always has a value, so one that starts on cannot tell that its group is wanted.
        if any(field.default is True for field in inner):
            fields.append(Field(key, "bool", part["description"], False))
        fields += [replace(field, name="path" if field.kind == "path" else f"{key}_{field.name}",
                           kind="string" if field.kind == "doors" else field.kind,
                           default=field.default if field.kind == "bool" else None)
                   for field in inner]
    return tuple(fields)


def terrain_classes() -> list[Class]:
    piece = SCHEMA["terrain"]["items"]["properties"]
    classes = [Class(name, piece["kind"]["description"], is_area=True) for _, name, _ in TILES]
    for key, (name, amount, usual) in FEATURES.items():
        if amount:
            fields: tuple[Field, ...] = (replace(field_of(amount, piece[key]), default=usual),)
        else:
            fields = fields_of(piece[key])
        if key == "blink":
            fields = tuple(replace(field, default=1) for field in fields)
        classes.append(Class(name, piece[key]["description"], fields, is_area=True))
    return classes + [Class("bounds", SCHEMA["bounds"]["description"], is_area=True)]


def thing_classes() -> list[Class]:
    archetype = SCHEMA["archetypes"]["additionalProperties"]["properties"]
    health = replace(field_of("health", archetype["health"]), default=None)
    classes = []
    for key, schema in SCHEMA.items():
        item = schema.get("items", schema)
        if "at" not in item.get("properties", {}):
            continue
        fields = fields_of(item, ("at", "kind"))
        if "archetype" in item["properties"]:
            fields += (health,)
        for variety in item["properties"].get("kind", {}).get("enum", []):
            own = tuple(field for field in fields if field.kind != "doors" or variety == "key")
            classes.append(Class(variety, item["properties"]["kind"]["description"], own))
        if "kind" not in item["properties"]:
            name = "enemy" if key == "enemies" else key.removesuffix("s")
            classes.append(Class(name, schema["description"], fields))
    return classes + [Class("arena_gate", SCHEMA["arena"]["properties"]["gates"]["description"])]


def piece_fields() -> tuple[Field, ...]:
    return in_full(SCHEMA["terrain"]["items"], ("rect", "polygon"))


def level_fields() -> tuple[Field, ...]:
    groups = {key: SCHEMA[key] for key in ("par", "alarm", "arena")}
    return (Field("name", "string", SCHEMA["name"]["description"]),
            replace(field_of("theme", SCHEMA["theme"]), kind="string", choices=()),
            Field("archetypes", "text", "The level's own archetypes, in JSON as a level has them."),
            *in_full({"properties": groups}, ("gates",)))
