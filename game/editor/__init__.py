"""The level editor. A page downloads it only when it is wanted. docs/editor.md describes it."""
