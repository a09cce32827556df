"""The starter for LDtk, in the form of version 1.5.3: https://ldtk.io/json"""
import json
import re
import uuid
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any

import heist
from classes import (TILE, TILES, Class, Field, level_fields, piece_fields, terrain_classes,
                     thing_classes)

Json = dict[str, Any]

BACKGROUND = "#1C1F2B"
POLYGON = Field("polygon", "path", "Its outline, if not its box: the cells' top-left corners.")
# A field's type as a level shows it, as the editor keeps it, and the tag of its values there.
TYPES = {"bool": ("Bool", "F_Bool", "V_Bool"), "int": ("Int", "F_Int", "V_Int"),
         "float": ("Float", "F_Float", "V_Float"), "string": ("String", "F_String", "V_String"),
         "text": ("Multilines", "F_Text", "V_String"),
         "path": ("Array<Point>", "F_Point", "V_String"),
         "doors": ("Array<EntityRef>", "F_EntityRef", "V_String")}

uids: dict[str, int] = {}


def uid(name: str) -> int:
    return uids.setdefault(name, len(uids) + 1)


def iid(name: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_OID, f"ledgehound {name}"))


def types_of(field: Field) -> tuple[str, str, str]:
    if field.kind == "enum":
        return f"LocalEnum.{field.name}", f"F_Enum({uid('enum ' + field.name)})", "V_String"
    return TYPES[field.kind]


def kept(field: Field, value: Any) -> Json | None:
    return None if value is None else {"id": types_of(field)[2], "params": [value]}


def field_definition(owner: str, field: Field) -> Json:
    shown = {"path": "PointPath", "doors": "RefLinkBetweenCenters"}.get(field.kind, "NameAndValue")
    return {
        "identifier": field.name, "doc": field.about, "__type": types_of(field)[0],
        "uid": uid(f"{owner}.{field.name}"), "type": types_of(field)[1],
        "isArray": field.kind in ("path", "doors"),
        "canBeNull": field.kind != "bool" and field.default is None,
        "editorDisplayMode": shown, "editorDisplayScale": 1, "editorDisplayPos": "Above",
        "editorLinkStyle": "StraightArrow", "editorAlwaysShow": False, "editorShowInWorld": True,
        "editorCutLongValues": True, "useForSmartColor": False, "exportToToc": False,
        "searchable": False, "min": field.low, "max": field.high,
        "defaultOverride": kept(field, field.default), "symmetricalRef": False,
        "autoChainRef": False, "allowOutOfLevelRef": False, "allowedRefs": "Any",
        "allowedRefTags": []}


def field_instance(owner: str, field: Field, given: Any) -> Json:
    value: Any = field.default if given is None else given
    editor_values = [] if given is None else [kept(field, given)]
    if field.kind == "path":
        value = [{"cx": x, "cy": y} for x, y in given or ()]
        editor_values = [kept(field, f"{x},{y}") for x, y in given or ()]
    elif field.kind == "doors":
        value = [{"entityIid": door, "layerIid": iid("Things"), "levelIid": iid("level"),
                  "worldIid": iid("world")} for door in given or ()]
        editor_values = [kept(field, door) for door in given or ()]
    elif field.kind == "bool":
        value = bool(value)
    return {"__identifier": field.name, "__type": types_of(field)[0], "__value": value,
            "__tile": None, "defUid": uid(f"{owner}.{field.name}"),
            "realEditorValues": editor_values}


def pivot_of(kind: Class) -> tuple[float, float]:
    return (0, 0) if kind.is_area else (0.5, 1)


def entity_definition(kind: Class) -> Json:
    return {
        "identifier": kind.name, "uid": uid(kind.name), "tags": [], "exportToToc": False,
        "allowOutOfBounds": False, "doc": kind.about, "width": kind.size[0],
        "height": kind.size[1], "resizableX": kind.is_area, "resizableY": kind.is_area,
        "keepAspectRatio": False, "tileOpacity": 1, "fillOpacity": 0.3, "lineOpacity": 1,
        "hollow": kind.name == "bounds", "color": kind.colour.upper(), "renderMode": "Rectangle",
        "showName": True, "tileRenderMode": "FitInside", "nineSliceBorders": [],
        "maxCount": int(kind.name in ("player", "exit", "bounds")), "limitScope": "PerLevel",
        "limitBehavior": "MoveLastOne", "pivotX": pivot_of(kind)[0], "pivotY": pivot_of(kind)[1],
        "fieldDefs": [field_definition(kind.name, field) for field in kind.fields]}


def entity(number: int, item: heist.Item, kind: Class) -> Json:
    width, height = (round(side * TILE) for side in item.size) if item.size else kind.size
    x, y = (round(place * TILE) for place in item.at)
    doors = [iid(str(n)) for n, other in enumerate(heist.ITEMS)
             if item.door and other.name == item.door]
    values = item.values | {"name": item.name or None, "doors": doors, "path": item.path[1:],
                            "patrol": item.path[1:]}
    return {
        "__identifier": kind.name, "__grid": [x // TILE, y // TILE - (not kind.is_area)],
        "__pivot": pivot_of(kind), "__tags": [], "__tile": None,
        "__smartColor": kind.colour.upper(), "iid": iid(str(number)), "width": width,
        "height": height, "defUid": uid(kind.name), "px": [x, y],
        "fieldInstances": [field_instance(kind.name, field, values.get(field.name))
                           for field in kind.fields]}


def layer_definition(name: str, kind: str) -> Json:
    values = [{"value": number, "identifier": tile, "color": colour.upper(), "tile": None,
               "groupUid": 0} for number, (_, tile, colour) in enumerate(TILES, 1)]
    return {
        "__type": kind, "identifier": name, "type": kind, "uid": uid(name), "gridSize": TILE,
        "guideGridWid": 0, "guideGridHei": 0, "displayOpacity": 1, "inactiveOpacity": 1,
        "hideInList": False, "hideFieldsWhenInactive": False, "canSelectWhenInactive": True,
        "renderInWorldView": True, "pxOffsetX": 0, "pxOffsetY": 0, "parallaxFactorX": 0,
        "parallaxFactorY": 0, "parallaxScaling": True, "requiredTags": [], "excludedTags": [],
        "uiFilterTags": [], "useAsyncRender": False,
        "intGridValues": values if kind == "IntGrid" else [], "intGridValuesGroups": [],
        "autoRuleGroups": [], "tilePivotX": 0, "tilePivotY": 0}


def layer(name: str, kind: str, cells: list[int], entities: list[Json]) -> Json:
    return {
        "__identifier": name, "__type": kind, "__cWid": len(heist.ROWS[0]),
        "__cHei": len(heist.ROWS), "__gridSize": TILE, "__opacity": 1, "__pxTotalOffsetX": 0,
        "__pxTotalOffsetY": 0, "iid": iid(name), "levelId": uid("level"),
        "layerDefUid": uid(name), "pxOffsetX": 0, "pxOffsetY": 0, "visible": True,
        "optionalRules": [], "intGridCsv": cells, "autoLayerTiles": [],
        "seed": zlib.crc32(name.encode()) % 9_999_999, "gridTiles": [],
        "entityInstances": entities}


def level(classes: list[Class]) -> Json:
    symbols = "." + "".join(symbol for symbol, _, _ in TILES)
    cells = [symbols.index(symbol) for row in heist.ROWS for symbol in row]
    entities = [entity(number, item, next(kind for kind in classes if kind.name == item.kind))
                for number, item in enumerate(heist.ITEMS)]
    return {
        "identifier": "Heist", "iid": iid("level"), "uid": uid("level"), "worldX": 0, "worldY": 0,
        "worldDepth": 0, "pxWid": len(heist.ROWS[0]) * TILE, "pxHei": len(heist.ROWS) * TILE,
        "__bgColor": BACKGROUND, "useAutoIdentifier": False, "bgPivotX": 0.5, "bgPivotY": 0.5,
        "__smartColor": "#82848A", "externalRelPath": None,
        "fieldInstances": [field_instance("level", field, heist.PROPERTIES.get(field.name))
                           for field in level_fields()],
        "layerInstances": [layer("Things", "Entities", [], entities),
                           layer("Tiles", "IntGrid", cells, [])],
        "__neighbours": []}


def write(folder: Path) -> None:
    # An entity takes only the fields of its definition, so one has every key of a piece.
    classes = [replace(kind, fields=(*piece_fields(), POLYGON)) if kind.name == "solid" else kind
               for kind in terrain_classes()] + thing_classes()
    choices = {field.name: field.choices for kind in classes for field in kind.fields
               if field.kind == "enum"}
    enums = [{"identifier": name, "uid": uid("enum " + name), "tags": [],
              "values": [{"id": value, "tileRect": None, "color": 0x8B9BB4} for value in values]}
             for name, values in choices.items()]
    definitions = {
        "layers": [layer_definition("Things", "Entities"), layer_definition("Tiles", "IntGrid")],
        "entities": [entity_definition(kind) for kind in classes], "tilesets": [], "enums": enums,
        "externalEnums": [],
        "levelFields": [field_definition("level", field) for field in level_fields()]}
    levels = [level(classes)]
    project = {
        "__header__": {"fileType": "LDtk Project JSON", "app": "LDtk", "appVersion": "1.5.3"},
        "iid": iid("project"), "jsonVersion": "1.5.3", "appBuildId": 473702,
        "nextUid": len(uids) + 1, "identifierStyle": "Free", "toc": [], "worldLayout": "Free",
        "worldGridWidth": 256, "worldGridHeight": 256, "defaultLevelWidth": 640,
        "defaultLevelHeight": 224, "defaultPivotX": 0.5, "defaultPivotY": 1,
        "defaultGridSize": TILE, "defaultEntityWidth": TILE, "defaultEntityHeight": TILE,
        "bgColor": "#101219", "defaultLevelBgColor": BACKGROUND, "minifyJson": False,
        "externalLevels": False, "exportTiled": False, "simplifiedExport": False,
        "imageExportMode": "None", "exportLevelBg": True, "backupOnSave": False,
        "backupLimit": 10, "levelNamePattern": "Level_%idx", "customCommands": [],
        "flags": ["UseMultilinesType"], "defs": definitions, "levels": levels, "worlds": [],
        "dummyWorldIid": iid("world")}
    # One line for each list or object that holds no other.
    text = re.sub(r'[\[{]\n[^\[\]{}]*[\]}]', lambda flat: re.sub(r"\n\t*", " ", flat[0]),
                  json.dumps(project, indent="\t"))
    (folder / "heist.ldtk").write_text(text + "\n")
