import random

from tests.running import MADE_UP, PASSAGE, rag_trace

ODD_NAME = '倉庫 "bot" \\ a&b=<i> (v.1)'


def traffic(service, count, bad_share, version="v1"):
    """Traces with different questions, of which exactly this share has a made-up answer."""
    bad = round(count * bad_share)
    answers = [MADE_UP] * bad + [PASSAGE] * (count - bad)
    random.Random(version).shuffle(answers)
    return [
        rag_trace(
            f"When does depot {version}-{number} open?",
            answer=answer,
            service=service,
            session=f"{version}-{number}",
            labels={"version": version},
        )
        for number, answer in enumerate(answers)
    ]
