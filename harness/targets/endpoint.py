"""A server that is already running. It plays the traces of the replay models that it lists."""

from collections.abc import Sequence
from functools import cached_property

import httpx

from harness.errors import ConformError
from harness.formats import Pair
from harness.replay.protocol import VERSION, split_model_name
from harness.standin import Model, NoModelError
from harness.targets.base import Settings, Target
from harness.wire.client import client_options


def base_url(typed: str) -> str:
    """The URL without `/v1`, however it was typed."""
    typed = typed.strip()
    try:
        url = httpx.URL(typed if "://" in typed else f"http://{typed}")
    except httpx.InvalidURL as error:
        raise ConformError(f"--endpoint is not a URL: {error}") from None
    if url.scheme not in ("http", "https") or not url.host:
        raise ConformError("--endpoint must be an http or https URL")
    if url.userinfo or url.query:
        raise ConformError("--endpoint must hold no password or query, since reports show it")
    path = url.path.rstrip("/").removesuffix("/chat/completions").removesuffix("/v1")
    return str(url.copy_with(path=path, fragment=None)).rstrip("/")


class Endpoint(Target):
    def __init__(self, url: str, settings: Settings) -> None:
        super().__init__(url, settings)
        self.url = url

    @cached_property
    def listed(self) -> list[str]:
        """The names of the models that it serves."""
        connection = self.connection(self.url)
        where = f"{self.url}/v1/models"
        try:
            response = httpx.get(where, timeout=connection.seconds, **client_options(connection))
        except httpx.HTTPError as error:
            raise ConformError(f"cannot reach {where}: {str(error) or type(error).__name__}") from None
        if response.status_code != 200:
            raise ConformError(f"{where} answers HTTP {response.status_code}")
        try:
            return [str(model["id"]) for model in response.json()["data"]]
        except (ValueError, KeyError, TypeError):
            raise ConformError(f"{where} does not answer with a list of models: {response.text[:100]!r}") from None

    def model(self, pair: Pair) -> Model:
        replay_models = [parts for name in self.listed if (parts := split_model_name(name))]
        if not replay_models:
            raise ConformError(f"{self.url} lists no replay model. `conform serve` starts a server that does.")
        served = {(version, fingerprint) for version, key, fingerprint in replay_models if key == pair.key}
        if not served:
            raise NoModelError(f"the endpoint has no replay model for {pair.key}")
        if VERSION not in {version for version, _ in served}:
            raise ConformError(
                f"{self.url} speaks replay version {min(served)[0]}, not {VERSION}. Use the same release."
            )
        for real_vocabulary in (False, True):
            model = self.settings.stand_ins.model(pair, real_vocabulary=real_vocabulary)
            if (VERSION, model.fingerprint) in served:
                return model
        raise ConformError(
            f"the endpoint's replay model for {pair.key} has another tokenizer than ours. "
            "Use the same release, --tokenizer, --model-dir and --format-file on both sides."
        )

    def start(self, models: Sequence[Model]) -> None:
        """It is running already."""

    def open(self, model: Model) -> str:
        return self.url
