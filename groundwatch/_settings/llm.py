from groundwatch._settings.section import Section


class LlmSettings(Section):
    """The LLM judge"""
