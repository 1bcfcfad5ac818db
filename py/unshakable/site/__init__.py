"""Builds the static site and serves it. Nothing here is sent to the browser."""
