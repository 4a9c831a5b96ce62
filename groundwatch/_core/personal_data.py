"""Finds e-mail addresses, phone and card numbers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# One character for one, so that offsets into the folded text hold for the original.
_FOLD = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "‐‑‒–—−"), ord("-")),
    **dict.fromkeys(map(ord, "\u00a0\u2009\u202f\u3000"), ord(" ")),
}
# Japanese typists reach for the long-vowel mark when they mean a hyphen.
_LONG_VOWEL_AS_HYPHEN = re.compile(r"(?<=\d)[ーｰ](?=\d)")
_ESCAPED_BREAK = re.compile(r"\\[nrt]")

_AT = re.compile(r"@|%(?:25)?40|&\#64;|\\u0040|[ ]?\[at\][ ]?|\(at\)")
_LATIN = r"A-Za-z0-9À-ÖØ-öø-ɏЀ-ӿ"
# Markdown may escape an underscore, and an address within another URL is encoded twice.
_LOCAL = rf"(?:[{_LATIN}._+\-]|\\_|%(?!(?:25)?40))"
# The look-behind lets a match start only where a run does, which keeps the search linear.
_EMAIL = re.compile(
    rf"""(?:(?<![{_LATIN}._%+\-])(?<!\\(?=_))[._\-]*+(?P<spaced>{_LOCAL}++(?:'{_LOCAL}++)?)
          | (?P<unspaced>[ァ-ー一-鿿가-힣]{{1,4}}+))
        (?:{_AT.pattern})(?!\dx\.(?:png|jpe?g|webp))
        (?P<domain>(?:[{_LATIN}\-]{{1,63}}+\.){{1,8}}[A-Za-z]{{2,24}}(?:--[a-z0-9]+)?
          | (?:[\w\-]{{1,63}}+\.){{1,8}}
            (?:[A-Za-z]{{2,24}}|中国|中國|公司|网络|香港|台灣|みんな|한국|рф))""",
    re.VERBOSE,
)
_NUMBER_START = r"(?<![0-9A-Za-z$€£¥￥])(?<![0-9]\.)"
_NUMBER_END = r"(?![0-9]|[.,][0-9]{1,3}(?![0-9])|-[0-9]|[ ]?%(?![0-9A-F]{2})|[円元万億亿])"
_CARD = re.compile(
    rf"""{_NUMBER_START}(?=(
        [2-6]\d{{3}}(?P<gap>[ .\-]?)\d{{4}}(?P=gap)\d{{4}}(?P=gap)\d{{4}}
      | 3\d{{3}}[ \-]?\d{{6}}[ \-]?\d{{4,5}}                            # American Express, Diners
      | [46]\d{{3}}(?:[ \-]?\d{{4}}){{3}}[ \-]?\d{{1,3}}                # UnionPay's longer numbers
    )(?![0-9]))""",
    re.VERBOSE | re.ASCII,
)
_PHONE = re.compile(
    rf"""{_NUMBER_START}(?:
        (?P<international>(?:\+|\(\+|%2B)[1-9](?:[ .\-]?[()]?[ .\-]?\d){{7,14}})
      | (?:1[ .\-])?(?:\([2-9]\d\d\)[ ]?|[2-9]\d\d[.\-])\d{{3}}[.\- ]\d{{4}}  # North America
      | [2-9]\d\d[ ]\d{{3}}[ ]\d{{4}}
      | (?P<china>86[ \-]?)?1[3-9]\d[ \-]?\d{{4}}[ \-]?\d{{4}}          # China, mobile
      | [48]00[ \-]?\d{{3,4}}[ \-]\d{{3,4}}                             # China, service numbers
      | 0[1-9](?:[ .\-]\d\d){{4}}                                       # France
      | (?P<national>                                                   # Japan, China, Europe
            (?:\(0[1-9]\d{{0,3}}\)[ ]?|0[1-9]\d{{0,3}}[ \-/(]?)
            (?:\d{{1,4}}[ \-)]\d{{3,4}}|\d{{5,9}})
        )
      | (?P<plain>                                                      # North America, India
            (?!20[0-3]\d[01]\d[0-3]\d)[2-9][0-8]\d[2-9]\d{{6}}|[6-9]\d{{9}}
          | (?<!\d[ ])[6-9]\d{{4}}[ \-]\d{{5}}(?![ ]\d{{3}})
        )(?<!0000)(?![A-Za-z]|[ ](?:bytes|ms|USD|EUR|JPY|INR|dollars|yen)\b)
    ){_NUMBER_END}""",
    re.VERBOSE | re.ASCII,
)
# A number with no such shape is a phone number when the text says so.
_LABELLED_PHONE = re.compile(
    r"(?:\b(?:tel|telephone|phone|mobile|fax)(?:[ _]?(?:number|no))?\b(?: is)?"
    r"|電話(?:番号)?|携帯|电话(?:号码)?|手机号?码?)[ .:=\"は是为]{0,4}"
    r"(\d{7,15}|\d{3,5}[ \-]\d{4,8})(?![\-.,]?\d)",
    re.IGNORECASE | re.ASCII,
)
# And bare digits are none when it says that they number something else.
_OTHER_NUMBER = re.compile(
    r"""(?:(?i:(?<![a-z])(?:order|invoice|tracking|shipment|ticket|case|booking|confirmation|receipt
            |transaction|reference|ref|serial|isbn|sku|item|product|part|policy|document|version
            |build|timestamp|total|amount)s?(?:[ _\-]?(?:number|no|id|code))?(?:[ ](?:is|was))?)
        | (?:注文|受付|予約|伝票|追跡|請求書|商品|管理)(?:番号|ID|コード)?
        | (?:订单|运单|快递|发票)号?|单号|编号
        | (?<![Pp]hone[ ])\# | [A-Z]{2}(?<!TEL)(?<!FAX)-
    )[ .:=\#*"'は是为「]{0,5}\Z""",
    re.VERBOSE,
)
_CUE_WITHIN = 40
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_THOUSANDS = re.compile(r"\+\d{1,3}(?:[ .]\d{3})+|\+\d+\.\d+")
_DATE_AND_HOUR = re.compile(r"\d\d[ \-/]\d\d[ \-/](?:19|20)\d\d")
# E.164's codes of one and of two digits. All others have three.
_COUNTRY_CODE = re.compile(r"[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3}")


class Redactable(NamedTuple):
    start: int
    end: int
    kind: str
    identity: str
    """The same for every spelling of one address or number."""
    country: str = ""
    """A phone number's calling code, where it is written."""


def fold(text: str) -> str:
    if "\\" in text:
        text = _ESCAPED_BREAK.sub("  ", text)
    return text if text.isascii() else _LONG_VOWEL_AS_HYPHEN.sub("-", text.translate(_FOLD))


def find_personal_data(folded: str) -> list[Redactable]:
    """In no order, and perhaps with overlaps."""
    numbers = [*_cards(folded), *_phones(folded)]
    in_ids = {at for id in _UUID.finditer(folded) for at in range(*id.span())} if numbers else ()
    return [*_emails(folded), *(number for number in numbers if number.start not in in_ids)]


def digits_of(text: str) -> str:
    return "".join(filter(str.isdecimal, text))


def national_number(digits: str) -> str:
    """Without what is dialled first at home: a 0, or North America's 1."""
    digits = digits.lstrip("0")
    return digits.removeprefix("1") if len(digits) == 11 else digits


def _emails(text: str) -> Iterator[Redactable]:
    for match in _EMAIL.finditer(text) if _AT.search(text) else ():
        local = "spaced" if match["spaced"] else "unspaced"
        address = f"{match[local]}@{match['domain']}".lower().replace("%2b", "+")
        yield Redactable(match.start(local), match.end(), "EMAIL", address.replace("\\", ""))


def _cards(text: str) -> Iterator[Redactable]:
    for match in _CARD.finditer(text):
        digits = digits_of(match[1])
        if _passes_luhn(digits) and not _is_years(digits):
            yield Redactable(*match.span(1), "CARD", digits)


def _passes_luhn(digits: str) -> bool:
    doubled = (sum(divmod(2 * int(digit), 10)) for digit in digits[-2::-2])
    return (sum(map(int, digits[::-2])) + sum(doubled)) % 10 == 0


def _is_years(digits: str) -> bool:
    return all(digits[index : index + 2] in ("19", "20") for index in range(0, len(digits), 4))


def _phones(text: str) -> Iterator[Redactable]:
    for match in _PHONE.finditer(text):
        digits, start = digits_of(match[0].removeprefix("%2B")), match.start()
        if match["national"] and (len(digits) < 10 or _DATE_AND_HOUR.fullmatch(match[0])):
            continue
        if match["international"] and len(digits) < 10 and _THOUSANDS.fullmatch(match[0]):
            continue
        is_bare = match["plain"] or match[0].isdecimal()
        if is_bare and _OTHER_NUMBER.search(text, max(start - _CUE_WITHIN, 0), start):
            continue
        code = _COUNTRY_CODE.match(digits) if match["international"] or match["china"] else None
        country = code[0] if code else ""
        yield Redactable(*match.span(), "PHONE", national_number(digits[len(country) :]), country)
    for match in _LABELLED_PHONE.finditer(text):
        yield Redactable(*match.span(1), "PHONE", national_number(digits_of(match[1])))
