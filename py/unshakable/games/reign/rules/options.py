"""What a table decides for itself, because the sources disagree."""

from typing import Literal

from unshakable.core.frozen import Frozen

Ties = Literal["together", "height"]


class Options(Frozen):
    """`ties`: whether sets of equal Width land together, or the higher first.

    `split`: whether a set of Width 4 or more may serve several actions.
    """

    ties: Ties = "together"
    split: bool = False
