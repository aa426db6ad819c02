# A prefill and a decode worker, on two GPUs. The parsers follow from the model's name.
# Not yet run on a GPU. Start it with: conform boot examples/deployments/vllm-disaggregated.yaml
version: 1
model: Qwen/Qwen3-0.6B
backend: vllm
disaggregated: true
worker:
  gpus: [0]
  args: &limits [--max-model-len, 8192, --enforce-eager]
prefill:
  gpus: [1]
  args: *limits
