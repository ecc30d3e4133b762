"""A small synthesiser that renders note patterns to Ogg Vorbis. docs/sound.md has the formats."""
