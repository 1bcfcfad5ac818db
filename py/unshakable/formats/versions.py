"""Each kind of outside data has a version of its own. Raise it whenever a shape changes."""

from typing import Any

RECORDS = 2
BACKUPS = 2
LINKS = 2

Data = dict[str, Any]
