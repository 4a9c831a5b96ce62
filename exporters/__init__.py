"""Prometheus series, drift alarms, OTLP events and the web page. Private to groundwatch."""
