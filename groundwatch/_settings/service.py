from groundwatch._settings.section import Section


class ServiceSettings(Section):
    """The service"""
