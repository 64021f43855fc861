"""Running a match that is being played or watched. No Textual here."""
