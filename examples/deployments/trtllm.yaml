# Dynamo's own parsers over a TensorRT-LLM worker, on one GPU.
# Not yet run on a GPU. Start it with: conform boot examples/deployments/trtllm.yaml
version: 1
model: Qwen/Qwen3-0.6B
backend: trtllm
tool_parser: hermes
reasoning_parser: qwen3
worker:
  gpus: [0]
  # tool_choice and response_format need a grammar backend.
  args: [--max-seq-len, 8192, --guided-decoding-backend, xgrammar]
