"""What a maker's own game brings to a level: its manifest, pictures, sprites and sounds."""
