from pydantic import Field

from groundwatch._core.settings.section import Section
from groundwatch._core.settings.types import Seconds


class TopicSettings(Section):
    """Topics"""

    topics_interval: Seconds = Field(60, ge=0)
    """How often `serve` groups the questions anew: sooner while the store grows fast, and later
    where that takes long. 0 turns it off."""
    topics_window: Seconds = Field(7 * 86400, gt=0)
    """How far back from a service's newest answer the page's topics reach."""
    topics_model: str | None = None
    """A sentence model's folder or name on the Hugging Face hub, which needs the extra `local`, or
    `none` for words alone. Unset, it is `embedding_model`, or else
    paraphrase-multilingual-MiniLM-L12-v2 if that is downloaded already."""
