# vLLM's own server, with no Dynamo, on one GPU.
# Not yet run on a GPU. Start it with: conform boot examples/deployments/vllm-server.yaml
version: 1
model: Qwen/Qwen3-0.6B
backend: vllm
server: engine
worker:
  gpus: [0]
  args: [--max-model-len, 8192, --enforce-eager]
