"""REIGN."""
