"""The frame, routes, menu and widgets, and the screens that are alike in every game."""
