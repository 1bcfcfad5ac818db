"""Names that players type: of traits, specialties and derangements."""


def same_name(one: str, other: str) -> bool:
    """Whatever the case and spacing."""
    return "".join(one.casefold().split()) == "".join(other.casefold().split())
