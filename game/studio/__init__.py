"""Makes the pictures and sounds from their sources. Never shipped to the browser."""
