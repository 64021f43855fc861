"""An evening: its people, its table, and its matches so far. It knows no socket."""
