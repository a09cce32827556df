"""The small level that both starters hold. Places are in tiles."""
from dataclasses import dataclass, field
from typing import Any

PROPERTIES: dict[str, Any] = {"theme": "vault", "par": 30}

ROWS = """\
########################################
#......................................#
#......................................#
#......................................#
#......................................#
#......................................#
#.............................H======..#
#....====.....................H........#
#.............................H........#
#.............................H........#
#......../###L................H........#
################........################
################^^^^^^^^################
########################################""".split("\n")


@dataclass(frozen=True)
class Item:
    kind: str
    name: str
    at: tuple[float, float]  # The middle of a thing's foot, or an area's top-left corner.
    size: tuple[float, float] | None = None
    values: dict[str, Any] = field(default_factory=dict)
    path: tuple[tuple[int, int], ...] = ()  # Cells, from its own.
    door: str = ""


ITEMS = [
    Item("player", "", (2.5, 11)),
    Item("hint", "", (5.5, 5), values={"text": "Take the relic, and get out"}),
    Item("coin", "", (6.5, 7)),
    Item("hiding_place", "", (7.5, 11)),
    Item("lift", "", (16, 11), (3, 0.5), {"speed": 3}, path=((16, 11), (21, 11))),
    Item("lever", "", (25.5, 11), door="vault"),
    Item("door", "vault", (28, 1), (1, 10)),
    Item("enemy", "", (32.5, 11), values={"facing": "left"}, path=((32, 10), (36, 10))),
    Item("relic", "", (35.5, 6)),
    Item("exit", "", (38, 11), values={"needs": "relic"}),
]
