from groundwatch._settings.section import Section


class DriftSettings(Section):
    """Drift alarms"""
