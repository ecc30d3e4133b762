"""The pygame-ce host: a desktop window, or pygbag's canvas."""
