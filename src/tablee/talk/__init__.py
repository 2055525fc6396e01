"""What people say at a table or in a room. It is kept apart from games, and changes no table and no room."""

from tablee.talk._conversation import Conversation
from tablee.talk._places import AtTable, InRoom, Place
from tablee.talk._talk import Talk

__all__ = ["AtTable", "Conversation", "InRoom", "Place", "Talk"]
