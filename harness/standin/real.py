"""Reads a real model's tokenizer, template and stop tokens, from a folder or from the Hugging Face hub."""

from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from harness.datafile import parse_json, read_text
from harness.errors import ConformError


def tokenizer_file(source: str) -> Path:
    """`source` is a `tokenizer.json`, a folder that holds one, or a hub name."""
    path = Path(source).expanduser()
    if path.is_dir():
        path = path / "tokenizer.json"
        if not path.is_file():
            raise ConformError(f"{source} holds no tokenizer.json")
    if path.is_file():
        return path
    from huggingface_hub import hf_hub_download  # slow to import, and seldom needed

    try:
        return Path(hf_hub_download(source, "tokenizer.json"))
    except Exception as error:  # the hub's client raises its own errors, its HTTP library's and OS errors
        cause = str(error).strip().splitlines()[0]
        raise ConformError(f"tokenizer {source!r} is not a folder here, and the hub did not give it: {cause}") from None


def load_tokenizer(file: Path) -> Tokenizer:
    text = read_text(file)
    try:
        tokenizer = Tokenizer.from_str(text)
    except Exception as error:  # the library raises plain Exception
        raise ConformError(f"{file}: not a tokenizer: {error}") from None
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer


def chat_template(folder: Path) -> str:
    if (file := folder / "chat_template.jinja").is_file():
        return read_text(file)
    template = _settings(folder, "tokenizer_config.json").get("chat_template")
    if isinstance(template, list):
        by_name = {entry["name"]: entry["template"] for entry in template}
        template = by_name.get("tool_use") or by_name.get("default")
    if not isinstance(template, str):
        raise ConformError(f"{folder} has no chat template, in chat_template.jinja or tokenizer_config.json")
    return template


def named_tokens(folder: Path) -> dict[str, str]:
    """`eos_token`, `bos_token` and the like, which templates use."""
    settings = _settings(folder, "tokenizer_config.json")
    tokens = {key: settings.get(key) for key in ("bos_token", "eos_token", "pad_token", "unk_token")}
    return {key: token["content"] if isinstance(token, dict) else token for key, token in tokens.items() if token}


def stop_ids(folder: Path, tokenizer: Tokenizer) -> list[int]:
    found = [tokenizer.token_to_id(named_tokens(folder).get("eos_token", ""))]
    for name in ("generation_config.json", "config.json"):
        ids = _settings(folder, name).get("eos_token_id")
        found += ids if isinstance(ids, list) else [ids]
    stops = list(dict.fromkeys(number for number in found if number is not None))
    if not stops:
        raise ConformError(f"{folder} names no stop token, in generation_config.json or tokenizer_config.json")
    return stops


def _settings(folder: Path, name: str) -> dict[str, Any]:
    file = folder / name
    settings = parse_json(read_text(file), str(file)) if file.is_file() else {}
    if not isinstance(settings, dict):
        raise ConformError(f"{file}: expected a JSON object")
    return settings
