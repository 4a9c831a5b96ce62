# Copy to .github/workflows/rag-gate.yml, and set the three variables below.
name: RAG gate

on: pull_request

permissions:
  contents: read

env:
  # Where pip finds groundwatch: a git URL pinned to a commit, or a path in your repository.
  # A new version may bring a new judge, which is why the baseline is scored afresh in each run.
  SOURCE: git+https://git.example.com/your-team/groundwatch.git@COMMIT
  APP: myapp.rag:answer
  GOLDEN: ${{ github.workspace }}/tests/golden.jsonl

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # The merge commit and its first parent, which is the target branch.
          fetch-depth: 2
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install -r requirements.txt "$SOURCE"

      # With `--judge llm`, this keeps verdicts from one push to the next.
      - uses: actions/cache@v4
        with:
          path: .groundwatch-cache
          key: groundwatch-${{ github.run_id }}
          restore-keys: groundwatch-

      - name: Score the target branch
        run: |
          export GROUNDWATCH_CACHE="$PWD/.groundwatch-cache"
          git worktree add --detach "$RUNNER_TEMP/target" HEAD^1
          cd "$RUNNER_TEMP/target"
          # Exit 1 only says that the target branch has faults of its own.
          groundwatch gate "$GOLDEN" --app "$APP" --json "$RUNNER_TEMP/baseline.json" || [ $? = 1 ]

      - name: Gate the pull request
        run: >
          groundwatch gate "$GOLDEN" --app "$APP"
          --min faithfulness=0.85 --min context_precision=0.80
          --baseline "$RUNNER_TEMP/baseline.json"
          --markdown "$GITHUB_STEP_SUMMARY" --json reports/gate.json --junit reports/gate.xml

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: rag-gate
          path: reports/
