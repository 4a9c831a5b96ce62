import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from groundwatch._core.errors import UserError
from groundwatch._core.redaction import Placeholders, Redactor, replaced
from groundwatch._core.text_policy import TextPolicy
from tests.llm.depot import depot, scored, shelves

PERSONAL = [
    *("ana.o'neil+hr@mail.example.co.jp", "ｔａｒｏ＠ｅｘａｍｐｌｅ．ｃｏｍ", "müller@example.de"),
    *("+1 (415) 555-0100", "(415) 555-0100", "415.555.0100", "1-800-555-0100", "+14155550100"),
    *("+44 20 7946 0958", "020 7946 0958", "+49 (0)30 901820", "01 23 45 67 89", "+91 98765 43210"),
    *("03-1234-5678", "090-1234-5678", "09012345678", "0120-123-456", "03(1234)5678"),
    *("０３－１２３４－５６７８", "０９０ー１２３４ー５６７８", "+81-3-1234-5678"),
    *("13812345678", "138 1234 5678", "+86 138-1234-5678", "010-12345678", "400-820-8820"),
    *("(0755) 12345678", "4111 1111 1111 1111", "4111-1111-1111-1111", "378282246310005"),
    *("４１１１１１１１１１１１１１１１", "6212 3456 7890 1232", "6205500000000000004"),
    *("4155550134", "98765 43210", "9876543210", "jane%40example.com", "%2B14155550134"),
    *("jane [at] example.com", "иван@почта.рф", "taro@例え.jp", "li@例子.中国"),
]
ORDINARY = [
    *("2026-03-04", "04-03-2026", "04/03/2026 09:30", "03.04.2026", "2026年3月4日", "1999-2004"),
    *("20260304", "1,234,567,890", "1 234 567 890", "3.14159265358", "0.0123456789", "+1 200 000"),
    *("$13812345678", "13812345678元", "+12.5%", "70.6 %", "09:00-17:30", "0900-1730", "100-200"),
    *("2016 2017 2018 2019", "1234567890123456", "192.168.100.200", "v1.2.3", "SKU-0042", "@team"),
    *("ISBN 978-4-06-519981-7", "１２，８００円", "1700000000", "100-0001"),
    *("order 4155550134", "order #9876543210", '"order_id": 4155550134', "ORD-4155550134"),
    *("注文番号は4155550134", "订单号：13812345678", "ISBN 0306406152", "2026030412", "8000000000"),
    *("61234 70211 80122", "60000-70000", "4294967296 bytes", "$4155550134", "logo@2x.png"),
    *("react@18.2.0", "7a6b0123-0123-4567-8901-415555013400"),
]


def masked(text, *patterns):
    finds = Redactor(patterns).find(text)
    return replaced(text, [(start, end, "*" * (end - start)) for start, end, *_ in finds])


@pytest.mark.parametrize("text", PERSONAL)
@pytest.mark.parametrize("around", ["Use {}.", "連絡先は{}です", "联系：{}，谢谢", "{}"])
def test_personal_data_is_masked_whole(text, around):
    assert masked(around.format(text)) == around.format("*" * len(text))


@pytest.mark.parametrize("text", ORDINARY)
def test_ordinary_figures_survive(text):
    assert masked(f"It is {text} now.") == f"It is {text} now."


def test_numbers_side_by_side_are_each_found():
    text = "2026 4111 1111 1111 1111 12/28,13812345678,13912345678"
    assert masked(text) == "2026 ******************* 12/28,***********,***********"


def test_configured_patterns_match_full_width_text_too():
    assert masked("EMP-0042, ＥＭＰ－００４３", r"EMP-\d{4}", "x*") == "********, ********"


def test_a_bad_pattern_is_named():
    with pytest.raises(UserError, match=r"redact_patterns: 'EMP-\('"):
        Redactor(["EMP-("])


@given(st.lists(st.sampled_from([*PERSONAL, *ORDINARY, "ABCDE"]), max_size=4).map(" ; ".join))
def test_what_is_redacted_stays_as_it_is_when_redacted_again(text):
    policy = TextPolicy("redacted", [r"[A-Z]{5}"])
    assert policy.text(policy.text(text)) == policy.text(text)


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("415-555-0134", "+1 (415) 555-0134", True),
        ("415-555-0134", "14155550134", True),
        ("415-555-0134", "555-0134", True),
        ("+91 98765 43210", "09876543210", True),
        ("+86 138 1234 5678", "8613812345678", True),
        ("+44 (0)20 7946 0958", "020 7946 0958", True),
        ("Jane@Example.com", "jane%40example.com", True),
        ("jane@example.com", "jane%2540example.com", True),
        ("jane_doe@example.com", r"jane\_doe@example.com", True),
        ("415-555-0134", "515-555-0134", False),
        ("090-1234-5678", "080-1234-5678", False),
        ("138 1234 5678", "158 1234 5678", False),
        ("+44 20 7946 0958", "+49 20 7946 0958", False),
        ("taro@例え.jp", "jiro@例え.jp", False),
    ],
)
def test_placeholders_are_equal_just_where_the_values_are(one, other, same):
    first, second = map(Placeholders(Redactor(), [one, other], b"key").hide, (one, other))
    assert re.fullmatch(r"(?i)([a-z]+_[a-z]{5}){2}", first + second)
    assert (first == second) == same


@pytest.mark.parametrize(
    "unit",
    [
        "a",
        "a.",
        "a@",
        "a'",
        "@a.",
        "1",
        "1 ",
        "0-",
        "+1",
        "tel ",
        "%40",
        "例@",
        "@例.",
        "4155550134, ",
    ],
)
def test_long_runs_take_linear_time(unit):
    """A quadratic search would not finish within the suite's timeout."""
    text = unit * (400_000 // len(unit)) + "@"
    assert len(masked(text)) == len(text)


def test_one_value_has_one_placeholder_however_it_is_spelt():
    texts = [
        "電話: 31234567 or 03-1234-5678, EMP 77X",
        "+81 3 1234 5678, 31234567, 03-1234-5679, 77X",
    ]
    placeholders = Placeholders(Redactor([r"(?<=EMP )\w+"]), texts)
    assert list(map(placeholders.hide, texts)) == [
        "電話: [PHONE_1] or [PHONE_2], EMP [REDACTED_3]",
        "[PHONE_2], [PHONE_1], [PHONE_4], [REDACTED_3]",
    ]


def test_verdicts_hold_and_point_at_the_original_text(server):
    passage = "Mail ana@example.com. PlannedCall 03-1234-5678. Quote EMP-0042."
    answer = "Mail ANA@example.com. PlannedCall 03-1234-9999. Quote EMP-0042."
    result = scored(server, depot(answer, [passage]), redact_patterns=[r"EMP-\d+"])
    assert [(c.text, c.supported, c.evidence) for c in result.claims] == [
        ("Mail ANA@example.com.", True, "Mail ana@example.com."),
        ("PlannedCall 03-1234-9999.", False, None),
        ("Quote EMP-0042.", True, "Quote EMP-0042."),
    ]
    assert not any(part in server.requests[0].user for part in ("example", "-1234", "EMP"))


def test_a_split_never_falls_inside_something_to_redact(server):
    secret = "BEGIN one. Alpha two. Alpha three END."
    row = depot(secret, [f"{shelves(30)} {secret} " * 4])
    scored(server, row, redact_patterns=["BEGIN.*?END"], llm_max_input_characters=1000)
    assert len(server.requests) > 2
    assert not any("Alpha" in request.user for request in server.requests)


def test_redaction_can_be_turned_off(server):
    scored(server, depot("Mail ana@example.com."), llm_redact=False)
    assert "ana@example.com" in server.requests[0].user
