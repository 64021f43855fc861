"""How the table behaves: what is selected, what moves, and who is waited for."""
