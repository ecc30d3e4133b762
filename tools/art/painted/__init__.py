"""Pictures made by code. A module adds its clips() to the atlas of the same name."""
