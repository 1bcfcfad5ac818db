"""Commands behind the Makefile. They are not installed with the package."""
