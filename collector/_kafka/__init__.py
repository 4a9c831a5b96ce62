"""Reads OTLP messages from Kafka, as one member of a consumer group."""

from groundwatch.collector._kafka.source import KafkaSource

__all__ = ["KafkaSource"]
