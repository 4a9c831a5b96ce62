#!/usr/bin/env bash
# Runs tests/llm/test_real_server.py against llama.cpp and SmolLM2-135M-Instruct.
# Needs micromamba and uv, and downloads about 400 MB the first time.
set -euo pipefail
cd "$(dirname "$0")/../.."
cache="${XDG_CACHE_HOME:-$HOME/.cache}/groundwatch"
model="$cache/smollm2-135m-instruct.gguf"
mkdir -p "$cache"

if [ ! -x "$cache/llama-cpp/bin/llama-server" ]; then
    micromamba create -y -q -p "$cache/llama-cpp" -c conda-forge 'llama.cpp=*=cpu*'
fi
if [ ! -f "$model" ]; then
    uv run --no-project --isolated --with gguf --with huggingface-hub --with safetensors \
        --with ml-dtypes python -P tests/llm/write_gguf.py "$model.part"
    mv "$model.part" "$model"
fi
PATH="$cache/llama-cpp/bin:$PATH" GROUNDWATCH_TEST_GGUF="$model" \
    .venv/bin/pytest tests/llm/test_real_server.py "$@"
