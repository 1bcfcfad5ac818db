"""Turns and scenes, which pass only when the player says so."""

from unshakable.games.scarterra.rules.state import State


def next_turn(state: State) -> State:
    return state.then(
        turn=state.turn + 1,
        spent_this_turn=False,
        pain_ignored=False,
        restrained=tuple(
            each._replace(turns=each.turns - 1) for each in state.restrained if each.turns > 1
        ),
    )


def next_scene(state: State) -> State:
    return next_turn(state).then(scene=state.scene + 1, turn=1, suppressed=(), restrained=())
