# Dynamo's own parsers over a vLLM worker, on one GPU.
# Not yet run on a GPU. Start it with: conform boot examples/deployments/vllm.yaml
version: 1
model: Qwen/Qwen3-0.6B
backend: vllm
tool_parser: hermes
reasoning_parser: qwen3
worker:
  gpus: [0]
  args: [--max-model-len, 8192, --enforce-eager]
