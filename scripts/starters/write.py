"""Writes assets/starters from assets/level.schema.json: python3 scripts/starters/write.py"""
import for_ldtk
import for_tiled
from classes import ASSETS

for name, write in (("tiled", for_tiled.write), ("ldtk", for_ldtk.write)):
    folder = ASSETS / "starters" / name
    folder.mkdir(parents=True, exist_ok=True)
    write(folder)
