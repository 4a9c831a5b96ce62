from groundwatch._settings.section import Section


class PageSettings(Section):
    """The web page"""
