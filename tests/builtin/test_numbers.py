# The tables keep one case to a line.
# ruff: noqa: E501

import pytest

from tests.builtin.support import assert_caught, assert_supported

SAME = [
    ("2,500 dollars", "$2500"),
    ("$1.2 million", "1,200,000 USD"),
    ("$1,234,567", "$1.2 million"),
    ("$3M", "3 million dollars"),
    ("$5k", "five thousand dollars"),
    ("15%", "fifteen percent"),
    ("125 seats", "one hundred and twenty-five seats"),
    ("１２０ seats", "120 seats"),
    ("12 seats", "a dozen seats"),
    ("14 days", "two weeks"),
    ("48 hours", "2 days"),
    ("a week", "7 days"),
    ("half an hour", "30 minutes"),
    ("12 months", "one year"),
    ("2 km", "2,000 metres"),
    ("10 miles", "16 km"),
    ("1 GB", "1024 MB"),
    ("77°F", "25°C"),
    ("2024-03-09", "March 9, 2024"),
    ("9 March 2024", "3/9/2024"),
    ("Sept. 5", "the 5th of September"),
    ("17:30", "5:30 p.m."),
    ("noon", "12 pm"),
    ("4,870 seats", "about 5,000 seats"),
    ("5-10 days", "five to ten days"),
    ("1½ hours", "90 minutes"),
]
DIFFERENT = [
    ("800", "2000"),
    ("$800", "€800"),
    ("30 days", "30 weeks"),
    ("30 days", "31 days"),
    ("500 MB", "500 GB"),
    ("5 kg", "5 lbs"),
    ("15%", "50%"),
    ("2.5%", "2.6%"),
    ("$2 million", "$2 billion"),
    ("$2.4 million", "$2 million"),
    ("fifteen", "fifty"),
    ("March 9", "March 19"),
    ("March 9", "April 9"),
    ("2024-03-09", "2023-03-09"),
    ("Monday", "Friday"),
    ("9 am", "9 pm"),
    ("17:30", "17:00"),
    ("-5°C", "5°C"),
    ("2.4.1", "2.4.7"),
    ("one year", "one month"),
    ("twice", "three"),
]


@pytest.mark.parametrize(("source", "said"), SAME)
def test_another_spelling_is_the_same_figure(source, said):
    assert_supported(f"The agreed limit is {source} for members.", f"The agreed limit is {said}.")


@pytest.mark.parametrize(("source", "said"), DIFFERENT)
def test_a_changed_figure_is_named_beside_the_right_one(source, said):
    sentence = "The agreed limit is {} for members."
    assert_caught(sentence.format(source), sentence.format(said), said, source)


@pytest.mark.parametrize(
    ("sentence", "source", "same", "different"),
    [
        ("上限は{}です。", "3万円", "30,000円", "3千円"),
        ("上限は{}です。", "1万2000円", "一万二千円", "1万2000ドル"),
        ("上限は{}です。", "５０％", "5割", "15パーセント"),
        ("期限は{}です。", "2024年4月1日", "令和6年4月1日", "2024年4月10日"),
        ("期限は{}です。", "2024/04/01", "4月1日", "5月1日"),
        ("期限は{}です。", "2週間", "14日間", "2か月"),
        ("受付は{}までです。", "17時30分", "午後5時半", "午前5時半"),
        ("定休日は{}です。", "水曜日", "水曜", "木曜日"),
        ("上限为{}。", "3.5亿元", "350,000,000元", "3.5万元"),
        ("上限为{}。", "2500元", "两千五百元", "两千元"),
        ("上限为{}。", "30%", "百分之三十", "百分之十三"),
        ("上限为{}。", "5公里", "5千米", "5米"),
        ("试用期为{}。", "6个月", "半年", "6周"),
        ("例会安排在{}。", "每周一", "每个星期一", "每周三"),
        ("Die Grenze für das Konto ist {}.", "1.500,50 Euro", "1500,50 €", "1,5 Euro"),
        ("गोदाम में {} डिब्बे हैं।", "१२०", "120", "210"),
    ],
)
def test_figures_in_other_languages(sentence, source, same, different):
    assert_supported(sentence.format(source), sentence.format(same))
    assert_caught(sentence.format(source), sentence.format(different), different[-2:].rstrip("日"))


@pytest.mark.parametrize(
    ("passage", "right", "wrong"),
    [
        (
            "Hotels are capped at $150 per night and meals at $60 per day.",
            "Meals are capped at $60 per day.",
            "Meals are capped at $150 per day.",
        ),
        (
            "Standard shipping takes 5 days. Express shipping takes 2 days.",
            "Express shipping takes two days.",
            "Express shipping takes 5 days.",
        ),
        (
            "The shop opens at 9:00 and closes at 18:00.",
            "The shop closes at 6 pm.",
            "The shop opens at 18:00 and closes at 9:00.",
        ),
        (
            "You get 25 days of leave, of which 5 days can be carried over.",
            "You can carry over 5 days.",
            "You get 25 days of leave, of which 25 days can be carried over.",
        ),
        (
            "宿泊費は12000円、食事代は3000円までです。",
            "食事代は3000円までです。",
            "食事代は12000円までです。",
        ),
        ("住宿费上限为500元，餐费上限为100元。", "餐费上限为100元。", "餐费上限为500元。"),
    ],
)
def test_a_number_attached_to_the_wrong_thing(passage, right, wrong):
    assert_supported(passage, right)
    assert_caught(passage, wrong, "passage says")


@pytest.mark.parametrize(
    ("passage", "question", "template", "right", "wrong"),
    [
        ("Of the 17 sites, 12 passed the audit.", "", "{} of the sites passed the audit.", "70.6%", "70.5%"),
        ("12 of 17 sites passed the audit.", "What share passed?", "{}", "71%", "75%"),
        ("Staff get 25 days of leave and 3 days for moving.", "", "Staff get {} in total.", "28 days", "29 days"),
        ("A seat costs $18 per month.", "What do 5 seats cost?", "5 seats cost {} per month.", "$90", "$95"),
        ("Sales rose from $200 to $250.", "", "Sales rose by {}.", "25%", "35%"),
        ("The fee is $80. Members get a 25% discount.", "", "With the discount the fee is {}.", "$60", "$55"),
        ("基本料金は3000円、送料は500円です。", "", "料金は合計{}です。", "3500円", "3600円"),
        ("年假为10天，病假为5天。", "", "年假和病假一共{}。", "15天", "16天"),
    ],
)  # fmt: skip
def test_arithmetic(passage, question, template, right, wrong):
    assert_supported(passage, template.format(right), question)
    assert_caught(passage, template.format(wrong), wrong, question=question)


def test_a_near_miss_is_told_the_right_result():
    assert_caught("12 of 17 sites passed.", "70.5 % of sites passed.", "12 of 17 gives 70.6")


def test_a_changed_number_is_not_excused_by_a_chance_sum():
    sentence = "You get 25 days of leave, and {} days can be carried over."
    assert_caught(sentence.format(5), sentence.format(20), "20 days")
    assert_caught(sentence.format(5), sentence.format(30), "30 days")


def test_the_users_own_figure():
    passage = "Orders over $50 ship free. You can return up to 3 items."
    assert_supported(passage, "Your $80 order ships free.", "Does an $80 order ship free?")
    assert_supported(passage, "No, you cannot return 5 items.", "Can I return 5 items?")
    assert_caught(passage, "Yes, you can return 5 items.", "3", question="Can I return 5 items?")


def test_the_words_between_number_and_unit_count():
    passage = "Staff get 10 sick days and 25 vacation days. Refunds take 5 business days."
    assert_supported(passage, "Staff get 25 days of vacation.")
    assert_caught(passage, "Staff get 25 sick days.")
    assert_caught(passage, "Refunds take 5 calendar days.", "business")


def test_a_range_of_days():
    passage = "The office is open Monday to Friday."
    assert_supported(passage, "The office is open on Wednesday.")
    assert_caught(passage, "The office is open on Saturday.", "Saturday")
    assert_caught(passage, "The office is open Monday to Thursday.", "Thursday")


def test_a_limit_turned_around():
    assert_caught("Passwords have at least 12 characters.", "Passwords have at most 12 characters.")
