"""The manual's commands, for tests to run as they are printed."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parents[1]
CLUSTER = "http://my-cluster:8000"


def commands(page, cluster=CLUSTER, under=""):
    """The arguments of each `conform` line in the page's `sh` blocks, or in those `under` a heading that starts so."""
    sections = re.split(r"(?m)^#+ (?=[A-Z0-9])", (ROOT / page).read_text())
    text = "".join(section for section in sections if section.startswith(under))
    lines = "".join(re.findall(r"(?ms)^```sh\n(.*?)^```", text)).replace(CLUSTER, cluster).splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("conform ")]
