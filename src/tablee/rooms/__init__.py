"""A room: a lasting group with one link, its evening's tables and its standings. It names no game."""

from tablee.rooms._room import Room
from tablee.rooms._room_state import Assignment, OwnPack, RoomState
from tablee.rooms._rooms import Rooms

__all__ = ["Assignment", "OwnPack", "Room", "RoomState", "Rooms"]
