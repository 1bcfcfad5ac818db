"""A Scarterra roll as the player sets it up."""

from typing import ClassVar, Self, final

from typing_extensions import override

from unshakable.core.d10 import Modifier
from unshakable.core.frozen import LINE_LIMIT, Name
from unshakable.core.setup import PlainDice, Setup
from unshakable.core.words import clip, count, harder, sums
from unshakable.games.scarterra.rules.pool import USUAL_DIFFICULTY, Difficulty, Pool, RollKind
from unshakable.games.scarterra.rules.traits import Attribute, pairing

KINDS: dict[RollKind, str] = {
    "action": "Action",
    "spell": "Spell",
    "reflexive": "Reflexive",
    "willpower": "Willpower",
    "fatigue": "Fatigue check",
}
# These bring their own dice.
_OWN_DICE = ("willpower", "fatigue")


@final
class ScarterraSetup(Setup):
    dice: PlainDice = 5
    kind: RollKind = "action"
    attribute: Attribute | None = None
    ability: Name = ""
    difficulty: Difficulty = USUAL_DIFFICULTY
    specialty: bool = False
    lengthy: bool = False
    keeping_code: bool = False

    LIT: ClassVar[tuple[str, ...]] = ("attribute", "ability")

    @property
    def traits(self) -> tuple[str, ...]:
        if self.kind == "fatigue":
            return (KINDS[self.kind],)
        lead = KINDS[self.kind] if self.kind == "willpower" else ""
        return tuple(filter(None, (lead, *pairing(self.kind, self.attribute, self.ability))))

    @property
    def title(self) -> str:
        name = " + ".join(self.traits) or dice_name(self.dice)
        kind = f" ({self.kind})" if self.kind in ("spell", "reflexive") else ""
        return clip(self.name or name + kind, LINE_LIMIT)

    @property
    @override
    def set_apart(self) -> dict[str, str]:
        is_unusual = self.difficulty != USUAL_DIFFICULTY and self.kind != "fatigue"
        keeps_code = self.keeping_code and self.kind == "willpower"
        found = {
            "difficulty": f"difficulty {self.difficulty}" if is_unusual else "",
            "specialty": "specialty" if self.specialty else "",
            "lengthy": "lengthy" if self.lengthy else "",
            "keeping_code": "keeping the code" if keeps_code else "",
        }
        return super().set_apart | {field: words for field, words in found.items() if words}

    @property
    @override
    def is_a_spell(self) -> bool:
        return self.kind == "spell"

    @override
    def after_its_roll(self) -> Self:
        """Cast and Reflexive are for one roll, unless a call or a saved roll names them."""
        lapses = self.kind in ("spell", "reflexive") and not (self.asked or self.name)
        return self.but(kind="action") if lapses else self

    @override
    def traits_alone(self) -> Self:
        return super().traits_alone().but(kind=self.kind).after_its_roll()

    @override
    def without_traits(self) -> Self:
        bare = super().without_traits()
        return bare if self.kind == "reflexive" else bare.but(kind="action")

    @override
    def changing(self, field: str, value: object) -> Self:
        """Willpower and a Fatigue check let go of the traits that they cannot use.

        When an Ability goes, its Attribute goes too, since the two were picked as a pair.
        """
        changed: Self = super().changing(field, value)
        if (
            self.is_a_spell
            and changed.is_a_spell
            and changed.traits != self.traits
            and not changed.asked
        ):
            changed = changed.but(kind="action")
        if changed.kind not in _OWN_DICE:
            return changed
        stays = changed.kind == "willpower" and not changed.ability
        paired = pairing("willpower", changed.attribute, "")[0] if stays else None
        return changed.but(attribute=paired, ability="")


def dice_name(dice: int) -> str:
    return count(dice, "die", "dice")


def pool_line(start: int, lines: tuple[Modifier, ...], dice: Pool) -> str:
    """Where the dice come from, with every modifier named."""
    line = dice_name(dice.dice)
    if sums(lines) or start != dice.dice:
        line = f"{start}{sums(lines)} = {line}"
    tens = ", tens count twice" if dice.double_tens else ""
    return f"{line}, difficulty {dice.difficulty}{harder(lines)}{tens}"
