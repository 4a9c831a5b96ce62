"""Word lists and phrases, and telling which language a text is in."""

import re
from collections import Counter
from collections.abc import Sequence

from groundwatch.scorers._builtin.languages.chinese import CHINESE
from groundwatch.scorers._builtin.languages.english import ENGLISH
from groundwatch.scorers._builtin.languages.japanese import JAPANESE
from groundwatch.scorers._builtin.languages.language import Language, compiled
from groundwatch.scorers._builtin.languages.others import FRENCH, GERMAN, HINDI, SPANISH

__all__ = ["ENGLISH", "Language", "choose", "compiled", "detect", "differ"]

_LANGUAGES = {
    language.code: language
    for language in (ENGLISH, JAPANESE, CHINESE, GERMAN, SPANISH, FRENCH, HINDI)
}

_SAMPLE = 400
_SCRIPTS = {
    "han": re.compile(r"[\u3040-\u30ff\u3400-\u9fff]"),
    "hi": re.compile(r"[\u0900-\u097f]"),
    "ko": re.compile(r"[\uac00-\ud7af]"),
    "th": re.compile(r"[\u0e00-\u0e7f]"),
    "cyrillic": re.compile(r"[\u0400-\u04ff]"),
    "arabic": re.compile(r"[\u0600-\u06ff]"),
    "greek": re.compile(r"[\u0370-\u03ff]"),
    "hebrew": re.compile(r"[\u0590-\u05ff]"),
}
_OTHER_SCRIPT = re.compile(r"[\u0370-\u0e7f\u3040-\ud7af]")
_KANA = re.compile(r"[ぁ-ゖァ-ヺ]")
_ONLY_CHINESE = re.compile(r"[的是了们这吗么没为于请个说时间员对发开关过还该该从费务应现长门东车]")
_LATIN_WORD = re.compile(r"[a-zß-ÿ]+")
_MARKERS = {
    "en": "the and of is are to you for with that it be can not this have from what how does must",
    "de": "der das und ist sind nicht ein eine mit von für wird den dem auf zu im sie wie wurde",
    "es": "el los las y es una por con para del su qué está al fue más cuál",
    "fr": "le les et est une des du pour dans qui sont au avec pas sur il à été quel",
    "pt": "os não uma em são é ao dos você foi",
    "it": "di che è della per gli sono non nel delle",
    "nl": "het een van niet zijn voor op wordt dat",
}
_MARKED = {word: code for code, words in _MARKERS.items() for word in words.split()}


def detect(text: str) -> str | None:
    """A language code or a script: `han` is Japanese or Chinese, `latin` any language in that
    alphabet. None for text that any language might hold, such as a number or a name."""
    sample = text[:_SAMPLE]
    words = _LATIN_WORD.findall(sample.lower())
    if _OTHER_SCRIPT.search(sample):
        sizes = {name: len(script.findall(sample)) for name, script in _SCRIPTS.items()}
        script = max(sizes, key=sizes.__getitem__)
        if sizes[script] > len(words) / 2:
            return _japanese_or_chinese(sample) if script == "han" else script
    votes = Counter(filter(None, map(_MARKED.get, words))).most_common(2)
    if not votes:
        return "latin" if len(words) > 3 else None
    runner_up = votes[1][1] if len(votes) > 1 else 0
    return votes[0][0] if votes[0][1] >= max(2, 2 * runner_up) else "latin"


def _japanese_or_chinese(sample: str) -> str:
    kana, chinese = len(_KANA.findall(sample)), len(_ONLY_CHINESE.findall(sample))
    if kana or chinese:
        return "ja" if kana >= chinese else "zh"
    return "han"


def choose(detected: Sequence[str | None]) -> Language:
    """The first that has word lists. Failing that, English lists do no harm."""
    known = (_LANGUAGES[code] for code in detected if code in _LANGUAGES)
    return next(known, CHINESE if "han" in detected else ENGLISH)


def differ(one: str | None, other: str | None) -> bool:
    """Whether two results of `detect` are surely different languages."""
    if one is None or other is None or one == other:
        return False
    pair = {one, other}
    if "latin" in pair:
        return pair.isdisjoint(_MARKERS)
    return not ("han" in pair and pair & {"ja", "zh"})
