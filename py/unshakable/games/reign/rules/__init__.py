"""REIGN, with the Destiny house rule."""
