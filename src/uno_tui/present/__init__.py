"""What a person is shown and can do, in no medium. Pure functions of a Snapshot."""
