"""vLLM's own API server over a scripted engine core, and Dynamo's fallback to vLLM's parsers."""

from collections.abc import Sequence
from pathlib import Path

from harness.formats import Pair
from harness.standin import Model
from harness.targets.base import UnsupportedError
from harness.targets.environments import Install
from harness.targets.fallback import Fallback
from harness.targets.lean import engine_python
from harness.targets.pooled import PooledTarget
from harness.targets.process import LOOPBACK

# Kernels, compilers, media codecs and weight loaders, which only a worker imports.
_NOT_NEEDED = """
    depyf fastsafetensors flashinfer-cubin flashinfer-python humming-kernels instanttensor ninja numba
    nvidia-cudnn-frontend nvidia-cutlass-dsl nvtx opencv-python-headless opentelemetry-exporter-otlp
    opentelemetry-sdk opentelemetry-semantic-conventions-ai pynvvideocodec quack-kernels tilelang tokenspeed-mla
    torchaudio torchcodec torchvision triton
"""

# vLLM leaves these open, and they decide how a reply is parsed or written. A baseline holds for these versions.
_PINS = {
    "0.31.0": """
        ijson==3.6.0 jinja2==3.1.6 mistral-common==1.13.1 openai==3.76.1 oss-harmony==0.0.12
        partial-json-parser==0.2.1.1.post7 pydantic==2.13.5 regex==2026.12.23 tokenizers==0.23.3 transformers==5.17.0
    """
}

_VARIABLES = {"VLLM_TARGET_DEVICE": "cpu", "VLLM_NO_USAGE_STATS": "1", "VLLM_LOGGING_LEVEL": "WARNING"}

_MISTRAL_NOTE = "Results for mistral are those of `--tokenizer-mode hf`."


def recipe(packages: Sequence[str], release: str | None) -> list[Install]:
    return [Install([*packages, *_PINS.get(release or "", "").split()], without=_NOT_NEEDED.split())]


class Vllm(PooledTarget):
    engine, title, launcher = "vllm", "vLLM", "vllm_server"

    def find_python(self) -> Path:
        return engine_python(self.spec, self.engine, recipe, self.settings.progress)

    def variables(self) -> dict[str, str]:
        return _VARIABLES

    def arguments(self, model: Model, port: int) -> list[str]:
        return [
            *("--model", str(model.folder), "--served-model-name", model.name),
            *("--host", LOOPBACK, "--port", str(port), "--disable-log-stats", "--disable-uvicorn-access-log"),
            *self.parser_flags(model.pair),
            *(["--enable-auto-tool-choice"] if model.pair.tool else []),
        ]

    def notes(self) -> list[str]:
        return [*super().notes(), _MISTRAL_NOTE]


class DynamoVllm(Fallback):
    engine, title, launcher = "vllm", "vLLM", "vllm_fallback"
    worker = "vllm_worker"
    tool_flags = ("--enable-auto-tool-choice",)
    default_stream_interval = 1  # a vLLM worker publishes its own default, which the frontend prefers to its 20

    def find_python(self) -> Path:
        return engine_python(self.spec, self.engine, recipe, self.settings.progress)

    def variables(self) -> dict[str, str]:
        return super().variables() | _VARIABLES

    def model(self, pair: Pair) -> Model:
        if (name := self.parser_names(pair)[1]) in self.registry["refused"]:
            raise UnsupportedError(f"Dynamo refuses vLLM's {name} parser, which only finds where reasoning ends")
        return super().model(pair)

    def notes(self) -> list[str]:
        tags = """Structural tags constrain only forced calls, as with `--dyn-structural-tag '{"scope": "auto"}'`."""
        return [*super().notes(), tags, _MISTRAL_NOTE]
