"""The two games, each loaded only when someone plays it."""

from importlib import import_module
from typing import Any, Literal

Game = Literal["reign", "scarterra"]
TITLES: dict[Game, str] = {"reign": "REIGN", "scarterra": "Scarterra"}


def part(layer: Literal["app", "ui"], game: Game, module: str) -> Any:
    return import_module(f"unshakable.{layer}.{game}.{module}")
