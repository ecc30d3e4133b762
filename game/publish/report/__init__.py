"""The audit's report: one page that needs no other file."""
