from groundwatch._settings.section import Section


class RuleSettings(Section):
    """Metrics by rule"""
