"""The rules of both games. Pure: dice, time and ids are passed in."""
