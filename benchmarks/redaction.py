"""What an exported row and redaction change of the built-in judge's scores, on real answers."""

import argparse
from pathlib import Path

from benchmarks.builtin_data import FITTED_SETS, MODERN_SETS, UNFITTED_SETS, read_set, to_exchange
from groundwatch._core.rows import rows_from
from groundwatch._core.rows.writing import row_of
from groundwatch._core.settings import Settings
from groundwatch._core.text_policy import TextPolicy
from groundwatch._service.judges import LiveJudge


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="that of the labelled sets")
    folder = parser.parse_args().folder
    sets = (*FITTED_SETS, *UNFITTED_SETS, *MODERN_SETS)
    exchanges = [to_exchange(row) for name in sets for row in read_set(folder, name)]
    same = sum(next(rows_from([row_of(each)])).exchange == each for each in exchanges)
    print(f"{same} of {len(exchanges)} answers are read back as they were written")

    policy, judge = TextPolicy("redacted", ()), LiveJudge(Settings().judge[0], Settings())
    changed = [(each, hidden) for each in exchanges if (hidden := policy.exchange(each)) != each]
    scores = [[each.result.scores for each in judge.score(pair, [1, 1])] for pair in changed]
    print(f"redaction changes the text of {len(changed)}")
    for metric in sorted({metric for plain, _ in scores for metric in plain}):
        moves = [abs(plain.get(metric, -1) - hidden.get(metric, -1)) for plain, hidden in scores]
        far = sum(move > 0.05 for move in moves)
        print(f"{metric}: moves by more than 0.05 in {far}, and by at most {max(moves):.2f}")


if __name__ == "__main__":
    main()
