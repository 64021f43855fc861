"""The Textual app. It draws Views and passes moves to the host."""
