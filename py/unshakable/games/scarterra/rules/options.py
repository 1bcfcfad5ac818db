"""What a table decides for itself, because we found no rule."""

from typing import Literal

from unshakable.core.frozen import Frozen

Specialty = Literal["die", "tens"]


class Options(Frozen):
    """`specialty`: whether one that applies adds a die, or makes each 10 count as two hits."""

    specialty: Specialty = "die"
