"""Receives OTLP, samples it, and turns each trace into one exchange. Private to groundwatch."""
