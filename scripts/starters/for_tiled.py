"""The starter for Tiled. Its classes are in the form that 1.8 reads and later versions convert."""
import json
import struct
import zlib
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import heist
from classes import TILE, TILES, Class, Field, terrain_classes, thing_classes


def add(parent: Element, tag: str, **attributes: Any) -> Element:
    texts = {key: f"{value:g}" if isinstance(value, float) else str(value)
             for key, value in attributes.items()}
    return SubElement(parent, tag, texts)


def save(root: Element, file: Path) -> None:
    indent(root, " ")
    root.tail = "\n"
    ElementTree(root).write(file, encoding="UTF-8", xml_declaration=True)


def typed(field: Field, value: Any) -> tuple[dict[str, str], str]:
    """The attributes that give a property's type, and its value."""
    if field.kind in ("path", "doors"):
        return {"type": "object"}, str(value or 0)
    # Tiled has no empty number, and empty text leaves a key to the game.
    if value is None or field.kind == "string":
        return {"type": "string"}, value or ""
    if field.kind == "enum":
        return {"type": "string", "propertytype": field.name}, value
    return {"type": field.kind}, json.dumps(value)


def own_fields(kind: Class) -> list[Field]:
    """A door's name is the object's."""
    return [field for field in kind.fields if (kind.name, field.name) != ("door", "name")]


def write_classes(classes: list[Class], folder: Path) -> None:
    root = Element("objecttypes")
    enums: dict[str, tuple[str, ...]] = {}
    for kind in classes + [Class("path", "")]:
        element = add(root, "objecttype", name=kind.name, color=kind.colour)
        for field in own_fields(kind):
            # Tiled leaves out what is as its class has it, and scenery is known by having a name.
            attributes, default = typed(field, None if kind.name == "scenery" and
                                        field.name == "name" else field.default)
            add(element, "property", name=field.name, **attributes, default=default)
            if "propertytype" in attributes:
                enums[field.name] = field.choices
    save(root, folder / "ledgehound-classes.xml")

    types = [{"id": number, "name": name, "storageType": "string", "type": "enum",
              "values": values, "valuesAsFlags": False}
             for number, (name, values) in enumerate(enums.items(), 1)]
    project = {"automappingRulesFile": "", "commands": [], "extensionsPath": "extensions",
               "folders": ["."], "objectTypesFile": "ledgehound-classes.xml",
               "propertyTypes": types}
    (folder / "ledgehound.tiled-project").write_text(json.dumps(project, indent=4) + "\n")
    # Without this, Tiled 1.8 passes over a project that it is given on the command line.
    session = {"project": "ledgehound.tiled-project"}
    (folder / "ledgehound.tiled-session").write_text(json.dumps(session, indent=4) + "\n")


def is_inked(symbol: str, x: int, y: int) -> bool:
    last = TILE - 1
    return {"#": True, "=": y < TILE // 4, "/": x + y >= last, "L": y >= x,
            "^": last - y <= 7 - abs(2 * (x % 8) - 7),
            "H": x in (2, 3, 12, 13) or (2 < x < 13 and y % 8 in (3, 4))}[symbol]


def write_tileset(folder: Path) -> None:
    rows = b""
    for y in range(TILE):
        rows += b"\0"
        for symbol, _, colour in TILES:
            ink = bytes.fromhex(colour[1:]) + b"\xff"
            rows += b"".join(ink if is_inked(symbol, x, y) else bytes(4) for x in range(TILE))
    width = TILE * len(TILES)
    png = b"\x89PNG\r\n\x1a\n"
    for chunk in (b"IHDR" + struct.pack(">IIBBBBB", width, TILE, 8, 6, 0, 0, 0),
                  b"IDAT" + zlib.compress(rows), b"IEND"):
        png += struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    (folder / "ledgehound.png").write_bytes(png)

    root = add(Element(""), "tileset", version="1.8", name="ledgehound", tilewidth=TILE,
               tileheight=TILE, tilecount=len(TILES), columns=len(TILES))
    add(root, "image", source="ledgehound.png", width=width, height=TILE)
    for number, (_, name, _) in enumerate(TILES):
        add(root, "tile", id=number, type=name)
    save(root, folder / "ledgehound.tsx")


def add_item(layer: Element, number: int, item: heist.Item, kind: Class) -> None:
    width, height = (side * TILE for side in item.size) if item.size else kind.size
    x, y = (place * TILE for place in item.at)
    if not kind.is_area:
        x, y = x - width / 2, y - height
    element = add(layer, "object", id=number, name=item.name or item.kind, type=item.kind,
                  x=x, y=y, width=width, height=height)
    line = number + len(heist.ITEMS)
    door = next((n for n, other in enumerate(heist.ITEMS, 1) if other.name == item.door), 0)
    values = item.values | ({"doors": door} if item.door else {})
    values |= {field.name: line for field in kind.fields if field.kind == "path" and item.path}
    properties = add(element, "properties") if values else element
    for field in kind.fields:
        if field.name in values:
            attributes, value = typed(field, values[field.name])
            # With no enum's name, the map opens cleanly outside its project too.
            add(properties, "property", name=field.name, type=attributes["type"], value=value)
    if item.path:
        left, top = item.path[0]
        path = add(layer, "object", id=line, type="path", x=x + width / 2, y=y + height / 2)
        add(path, "polyline", points=" ".join(f"{(column - left) * TILE},{(row - top) * TILE}"
                                              for column, row in item.path))


def write_map(classes: list[Class], folder: Path) -> None:
    size = {"width": len(heist.ROWS[0]), "height": len(heist.ROWS)}
    root = add(Element(""), "map", version="1.8", orientation="orthogonal",
               renderorder="right-down", **size, tilewidth=TILE, tileheight=TILE, infinite=0,
               backgroundcolor="#1c1f2b", nextlayerid=3, nextobjectid=2 * len(heist.ITEMS) + 1)
    properties = add(root, "properties")
    for name, value in ({"name": "", "archetypes": ""} | heist.PROPERTIES).items():
        add(properties, "property", name=name,
            type="string" if isinstance(value, str) else "float", value=value)
    add(root, "tileset", firstgid=1, source="ledgehound.tsx")
    symbols = "." + "".join(symbol for symbol, _, _ in TILES)
    data = add(add(root, "layer", id=1, name="Tiles", **size), "data", encoding="csv")
    data.text = "\n" + ",\n".join(",".join(str(symbols.index(symbol)) for symbol in row)
                                  for row in heist.ROWS) + "\n"
    layer = add(root, "objectgroup", id=2, name="Things")
    for number, item in enumerate(heist.ITEMS, 1):
        add_item(layer, number, item, next(kind for kind in classes if kind.name == item.kind))
    save(root, folder / "heist.tmx")


def write(folder: Path) -> None:
    classes = terrain_classes() + thing_classes()
    write_classes(classes, folder)
    write_tileset(folder)
    write_map(classes, folder)
