# Dynamo's frontend with vLLM's parsers, by vLLM's names, on one GPU.
# Not yet run on a GPU. Start it with: conform boot examples/deployments/vllm-fallback.yaml
version: 1
model: Qwen/Qwen3-0.6B
backend: vllm
processor: vllm
tool_parser: hermes
reasoning_parser: qwen3
worker:
  gpus: [0]
  args: [--max-model-len, 8192, --enforce-eager]
