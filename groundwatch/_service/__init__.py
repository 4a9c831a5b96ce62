"""Wires collector, scorers and exporters into the service that `serve` runs."""
