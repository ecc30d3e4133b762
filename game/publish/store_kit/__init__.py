"""The pictures for the store page, from the campaign's par runs."""
