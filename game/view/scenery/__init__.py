"""Everything in a level that is only looked at. docs/themes.md explains it."""
