"""The audit: can a level be won, can a player be trapped in it, and where will they die?"""
