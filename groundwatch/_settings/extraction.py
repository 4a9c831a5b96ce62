from groundwatch._settings.section import Section


class ExtractionSettings(Section):
    """Reading traces"""
