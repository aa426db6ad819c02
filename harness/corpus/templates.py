"""Finds a chat template: in a file, in a model's folder, or on the Hugging Face hub."""

from pathlib import Path

from harness.datafile import parse_json, read_text
from harness.errors import ConformError

MAX_TEMPLATE_BYTES = 16 * 2**20  # a tokenizer_config.json may list thousands of tokens too

_FILES = ("chat_template.jinja", "tokenizer_config.json")


def read_template(source: str) -> str:
    file = _find(source)
    text = read_text(file, MAX_TEMPLATE_BYTES)
    if file.suffix.lower() != ".json":
        return text
    settings = parse_json(text, str(file))
    template = settings.get("chat_template") if isinstance(settings, dict) else None
    if isinstance(template, list):
        by_name = {str(entry.get("name")): entry.get("template") for entry in template if isinstance(entry, dict)}
        template = by_name.get("tool_use") or by_name.get("default")
    if not isinstance(template, str):
        raise ConformError(f"{source} holds no chat template")
    return template


def _find(source: str) -> Path:
    path = Path(source).expanduser()
    if path.is_dir():
        for name in _FILES:
            if (path / name).is_file():
                return path / name
        raise ConformError(f"{source} holds neither {' nor '.join(_FILES)}")
    if path.exists() or path.suffix.lower() in (".jinja", ".j2", ".json"):
        return path
    from huggingface_hub import hf_hub_download  # slow to import, and seldom needed
    from huggingface_hub.errors import EntryNotFoundError

    try:
        try:
            return Path(hf_hub_download(source, _FILES[0]))
        except EntryNotFoundError:
            return Path(hf_hub_download(source, _FILES[1]))
    except Exception as error:  # the hub's client raises its own errors, its HTTP library's and OS errors
        cause = str(error).strip().partition("\n")[0]
        raise ConformError(f"template {source!r} is not a file here, and the hub did not give it: {cause}") from None
