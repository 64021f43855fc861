"""Drawing on a grid of cells. Nothing here knows Textual."""
