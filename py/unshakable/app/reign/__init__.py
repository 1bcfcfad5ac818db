"""Playing REIGN."""
