"""How each kind of thing is drawn. Each has a Look, and a line in looks.py."""
