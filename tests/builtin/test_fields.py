import json

import pytest

from tests.builtin.support import assert_caught, assert_supported, judged

HOTEL = {
    "name": "Hotel Alder",
    "city": "Ghent",
    "rooms": 42,
    "amenities": {"hasPool": False, "free_parking": True, "sauna": None, "WiFi": "no"},
    "hours": {"Monday": "7:00-22:00", "Tuesday": "7:00-22:00", "Saturday": "9:00-20:00"},
    "notes": ["Breakfast is served in the garden room."],
}
PLANS = [
    {"plan": "Starter", "price_usd": 9, "seats": 3, "sso": False},
    {"plan": "Team", "price_usd": 29, "seats": 10, "sso": True},
]
ROWS = [
    ["Plan", "Price", "Seats", "SSO"],
    ["Starter", "$9", "3", "No"],
    ["Team", "$29", "10", "Yes"],
]
TABLES = {
    "json": json.dumps(PLANS),
    "markdown": "Our plans:\n\n| {} |\n|---|---|---|---|\n| {} |\n| {} |\n".format(
        *map(" | ".join, ROWS)
    ),
    "tabs": "\r\n".join(map("\t".join, ROWS)),
    "csv": "\n".join(map(",".join, ROWS)),
    "html": "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>\n" for row in ROWS),
}


@pytest.mark.parametrize(
    "passage",
    [
        json.dumps(HOTEL),
        json.dumps(HOTEL, indent=2),
        repr(HOTEL),
        f"Found: {json.dumps(HOTEL)[:-9]}",
    ],
    ids=["compact", "indented", "python", "cut short"],
)
def test_json_is_read_as_facts(passage):
    assert_supported(passage, "Hotel Alder in Ghent has 42 rooms and free parking.")
    assert_supported(passage, "It has free parking but no pool or Wi-Fi.")
    assert_supported(passage, "It is open from 7 am to 10 pm on Monday and Tuesday.")
    assert_caught(passage, "The hotel has a pool.", "Pool")
    assert_caught(passage, "The hotel has no free parking.", "parking")
    assert_caught(passage, "The hotel has a sauna.", "sauna")
    assert_caught(passage, "The hotel has no sauna.", "sauna")
    assert_caught(passage, "Hotel Alder has 24 rooms.", "42")
    assert_caught(passage, "It is open every day.", "Wednesday")
    assert_caught(passage, "It is open until 10 pm on Saturday.", "9:00-20:00")


@pytest.mark.parametrize("passage", TABLES.values(), ids=TABLES)
def test_a_value_belongs_to_its_row(passage):
    assert_supported(passage, "The Team plan costs $29 and has 10 seats.")
    assert_supported(passage, "The Team plan includes SSO.")
    assert_supported(passage, "Starter does not include SSO.")
    assert_caught(passage, "The Starter plan costs $29.", "9")
    assert_caught(passage, "The Team plan has 3 seats.", "10")
    assert_caught(passage, "The Starter plan includes SSO.", "SSO")


def test_evidence_is_the_field_as_written():
    [claim] = judged(json.dumps(HOTEL), "The hotel has a pool.").claims
    assert claim.evidence == '"hasPool": false'


def test_escaped_japanese_and_chinese():
    passage = json.dumps({"名称": "青葉ホテル", "駐車場": False, "客室数": 42})
    assert_supported(passage, "青葉ホテルに駐車場はありません。")
    assert_caught(passage, "青葉ホテルには駐車場があります。", "駐車場")
    table = "| 套餐 | 价格 |\n|---|---|\n| 基础版 | 50元 |\n| 专业版 | 120元 |"
    assert_supported(table, "专业版的价格是120元。")
    assert_caught(table, "基础版的价格是120元。", "50元")
