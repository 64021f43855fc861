"""A match being played or replayed. Front ends get Snapshots and send commands."""
