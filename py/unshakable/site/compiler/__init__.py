"""Runs inside Pyodide at build time, apart from the rest of the package: see run.mjs."""
