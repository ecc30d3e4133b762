"""Custom levels, and files and codes that come in or go out."""
