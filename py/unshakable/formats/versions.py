"""Each kind of outside data has a version of its own. Raise it whenever a shape changes."""

from typing import Any

RECORDS = 4
BACKUPS = 4
LINKS = 4

Data = dict[str, Any]
