"""Dynamo's stock frontend, with what `--dyn-chat-processor vllm` needs already imported. A launcher for `forkserver`."""

import dynamo.frontend.vllm_processor  # noqa: F401
from dynamo.frontend.main import main

from .vllm_common import names

__all__ = ["main", "names"]
