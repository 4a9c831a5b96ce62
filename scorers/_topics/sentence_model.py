"""A sentence model on this machine. It needs the extra `local`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
import transformers

_BATCH = 64
_MOST_TOKENS = 64


class SentenceModel:
    def __init__(self, source: str, *, may_download: bool) -> None:
        transformers.logging.disable_progress_bar()
        options = {"trust_remote_code": False, "local_files_only": not may_download}
        self._model = transformers.AutoModel.from_pretrained(source, **options).eval()
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(source, **options)

    def embed(self, texts: Sequence[str]) -> Any:
        """The mean of the tokens' states."""
        order = np.argsort(list(map(len, texts)), kind="stable")
        means = []
        for start in range(0, len(texts), _BATCH):
            batch = [texts[at].encode(errors="replace").decode() for at in order[start:][:_BATCH]]
            inputs = self._tokenizer(
                batch, padding=True, truncation=True, max_length=_MOST_TOKENS, return_tensors="pt"
            )
            with torch.inference_mode():
                states = self._model(**inputs).last_hidden_state.float()
            mask = inputs["attention_mask"][..., None]
            means.append(((states * mask).sum(1) / mask.sum(1)).numpy())
        return np.concatenate(means)[np.argsort(order)]
