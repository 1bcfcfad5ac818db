"""Turns and scenes, which pass only when the player says so."""

from unshakable.games.scarterra.rules.state import State, one_more


def next_turn(state: State) -> State:
    return state.then(
        turn=one_more(state.turn),
        spent_this_turn=False,
        pain_ignored=False,
        restrained=tuple(
            each._replace(turns=each.turns - 1) for each in state.restrained if each.turns > 1
        ),
    )


def next_scene(state: State) -> State:
    return next_turn(state).then(
        scene=one_more(state.scene), turn=1, wounds_ignored=False, suppressed=(), restrained=()
    )
