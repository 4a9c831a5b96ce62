"""Scoring rows offline: the work of `score`, `gate` and `evaluate`."""
