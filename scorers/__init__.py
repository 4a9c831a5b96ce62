"""Judges, and the metrics computed from their verdicts. Private to groundwatch."""
