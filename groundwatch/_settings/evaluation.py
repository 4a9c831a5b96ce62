from groundwatch._settings.section import Section


class EvaluationSettings(Section):
    """Offline scoring and the gate"""
