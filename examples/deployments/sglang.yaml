# Dynamo's own parsers over an SGLang worker, on one GPU.
# Not yet run on a GPU. Start it with: conform boot examples/deployments/sglang.yaml
version: 1
model: Qwen/Qwen3-0.6B
backend: sglang
tool_parser: hermes
reasoning_parser: qwen3
worker:
  gpus: [0]
  args: [--context-length, 8192]
