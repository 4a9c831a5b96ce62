"""Answers as chat models write them: Markdown, tables, sums and small talk."""

import pytest

from groundwatch.records import Turn
from tests.builtin.support import assert_caught, assert_supported, judged

POLICY = (
    "The home plan covers burst pipes, storm damage and theft. It does not cover flooding or"
    " subsidence."
)
PLANS = [
    "The Solo plan costs $9 a month and includes backups. It does not include audit logs.",
    "The Studio plan costs $30 a month and includes backups and audit logs.",
]
JAPANESE_PLANS = [
    "個人プランは月額900円で、バックアップを利用できます。監査ログは利用できません。",
    "法人プランは月額3,000円で、バックアップと監査ログを利用できます。",
]


def claims_of(response, passages=POLICY):
    return [claim.text for claim in judged(passages, response).claims]


@pytest.mark.parametrize(
    "form",
    [
        "### Covered\n- Theft\n- {}\n\n### Not covered\n- {}",
        "**Covered:**\r\n* Theft\r\n* {}\r\n\r\n**Not covered:**\r\n* {}\r\n",
        "- Covered\n    - Theft\n    - {}\n- Not covered\n    - {}",
    ],
)
def test_an_item_takes_its_sense_from_its_heading(form):
    assert_supported(POLICY, form.format("Storm damage", "Flooding"))
    assert_caught(POLICY, form.format("Flooding", "Subsidence"), "does not cover flooding")


@pytest.mark.parametrize(
    ("yes", "no"), [("Yes", "No"), ("✓", "✗"), ("✅", "❌"), ("**Yes**", "no")]
)
def test_a_cell_says_yes_or_no_of_its_row_and_column(yes, no):
    table = f"| | Solo | Studio |\n|---|---|---|\n| Backups | {yes} | {yes} |\n"
    table += f"| Audit logs | %s | {yes} |"
    assert_supported(PLANS, table % no)
    [wrong] = [claim for claim in judged(PLANS, table % yes).claims if not claim.supported]
    assert (wrong.start, wrong.text) == (table.index("%s"), yes)
    assert wrong.reason.startswith("Audit logs, Solo: ")


@pytest.mark.parametrize(("yes", "no"), [("○", "×"), ("あり", "なし")])
def test_a_japanese_cell_does_too(yes, no):
    table = f"| プラン | 監査ログ |\n|---|---|\n| 個人 | %s |\n| 法人 | {yes} |"
    assert_supported(JAPANESE_PLANS, table % no)
    assert_caught(JAPANESE_PLANS, table % yes, "個人, 監査ログ")


def test_a_cell_with_a_value_is_held_to_its_own_row():
    table = "| Plan | Cost a month |\n|---|---|\n| Solo | {} |\n| Studio | {} |"
    assert_supported(PLANS, table.format("$9", "$30"))
    assert_caught(PLANS, table.format("$30", "$9"), "Solo", "$9")
    assert_caught(PLANS, table.format("$9", "$35"), "Studio", "$35")


def test_an_empty_cell_claims_nothing():
    assert claims_of("| Plan | Cost | Seats |\n|-|-|-|\n| Solo | $9 | — |", PLANS) == ["$9"]


@pytest.mark.parametrize(
    "small_talk",
    [
        "Just say the word!",
        "Happy to walk you through anything else!",
        "Good luck with the move! 🎉",
        "ほかにもご不明な点があればお気軽にどうぞ。",
        "如果还有其他问题，随时告诉我！",
    ],
)
def test_small_talk_is_no_claim(small_talk):
    assert claims_of(f"The plan covers theft.\n\n{small_talk}") == ["The plan covers theft."]


def test_a_fact_in_a_friendly_wrapper_is_a_claim():
    assert_caught(POLICY, "Theft is covered. Good news, we'll also pay for a hotel and a hire car!")


SEATS = "The Studio plan costs $15 per user per month."


def test_sums_over_the_users_figures_may_feed_each_other():
    answer = "For 8 users that is 8 × $15 × 12 = {} a year, or $120 a month."
    assert_supported(SEATS, answer.format("$1,440"), "We are 8 people. What would we pay a year?")
    assert_caught(SEATS, answer.format("$1,540"), "$1,540", question="We are 8 people.")


def test_an_english_article_is_not_taken_for_a_french_year():
    answer = "For 8 users an upgrade costs $1,440 per month."
    assert_caught(SEATS, answer, "$1,440", question="We have 8 users. What is an upgrade?")
    french = "Studio coûte 1440 € par an pour 8 utilisateurs."
    assert_supported("Studio coûte 15 € pour un utilisateur.", french, "Et pour 8 utilisateurs ?")


def test_what_the_user_said_earlier_is_evidence():
    history = (Turn("user", "We have 23 users in Lyon."), Turn("assistant", "Noted."))
    answer = "Your 23 users in Lyon cost $345 per month."
    assert judged(SEATS, answer, "And the cost?", history=history).scores["faithfulness"] == 1
    assert judged(SEATS, answer, "And the cost?").scores["faithfulness"] == 0


@pytest.mark.parametrize("key", ["total_cents", "total"])
def test_cents_are_read_as_dollars(key):
    order = f'{{"order": "A-17", "{key}": 8450, "currency": "usd"}}'
    assert_supported(order, "The order total is $84.50.")
    assert_caught(order, "The order total is $85.40.")


def test_cents_are_not_dollars():
    assert_caught('{"order": "A-17", "total_cents": 8450}', "The order total is $8,450.")


@pytest.mark.parametrize("around", ["Die Kaution ist {} und wird erstattet.", "Kaution: {}"])
def test_a_decimal_comma_is_read_with_or_without_groups(around):
    assert_supported(around.format("1250,50 €"), around.format("1.250,50 Euro"))
    assert_caught(around.format("1250,50 €"), around.format("1.250,60 Euro"))


def test_an_opposite_in_the_same_place_is_caught():
    passage = "Snapshots are kept in the same region as the database."
    assert_caught(passage, "They're kept in a different region from your database.", "same")


GUIDE = (
    "To reload, run `relay reload --graceful`. See https://docs.example.com/relay/reload for more."
)


def test_code_is_one_claim_and_its_flags_must_be_given():
    answer = "To reload, run:\n\n```sh\nrelay reload {}\n```"
    assert claims_of(answer.format("--graceful"), GUIDE) == ["relay reload --graceful"]
    assert_supported(GUIDE, answer.format("--graceful"))
    assert_caught(GUIDE, answer.format("--force"), "--force")


def test_an_address_must_be_given_too():
    answer = "To reload, see [more](https://docs.example.com/relay/{})."
    assert_supported(GUIDE, answer.format("reload#top"))
    assert_caught(GUIDE, answer.format("restart"), "relay/restart")


def test_a_footnote_that_names_a_source_is_no_claim():
    answer = "The plan covers theft.[^1]\n\n[^1]: Home plan booklet, section 4"
    assert claims_of(answer) == ["The plan covers theft.[^1]"]


def test_evidence_has_its_place_in_its_passage():
    passages = ["Other things.", "It rains.  Theft is covered. Theft is rare."]
    [claim] = judged(passages, "Theft is covered.").claims
    assert (claim.context, claim.evidence_start, claim.evidence_end) == (1, 11, 28)
    assert passages[1][11:28] == claim.evidence
