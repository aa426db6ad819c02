"""Dynamo's stock frontend, with all that `--dyn-chat-processor vllm` imports. A launcher for `forkserver`."""

import dynamo.frontend.vllm_processor  # noqa: F401
from dynamo.frontend.main import main

from .vllm_common import names, preload

__all__ = ["main", "names"]

preload("vllm.entrypoints.launchers.cli_args", "dynamo.common.multimodal.media_connector")
