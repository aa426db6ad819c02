"""Starts something and hands back a URL. Nothing after this package knows which engine answered."""

from harness.targets.base import LocalTarget, Settings, Target, UnsupportedError
from harness.targets.dynamo import Dynamo
from harness.targets.reference import Reference
from harness.targets.spec import TargetSpec

__all__ = ["Settings", "Target", "TargetSpec", "UnsupportedError", "make_target"]


def make_target(spec: TargetSpec, settings: Settings) -> LocalTarget:
    if spec.engine == "reference":
        return Reference(settings)
    return Dynamo(spec, settings)
