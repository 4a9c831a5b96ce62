"""A real Kafka broker and a real OpenTelemetry Collector, for tests and benchmarks."""
