"""The rules: a pure function of level, character and inputs. Imports nothing outside itself."""
