from groundwatch._settings.section import Section


class KafkaSettings(Section):
    """Kafka"""
