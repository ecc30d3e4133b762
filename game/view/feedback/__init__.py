"""Weight for every action: sound, shake, dust and rumble. It only listens, and the game plays without it."""
