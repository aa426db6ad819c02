"""Options of the commands that talk to a running deployment."""

from typing import Annotated

import typer

ApiKeyEnv = Annotated[
    str | None, typer.Option(metavar="NAME", help="The variable that holds the API key. Default: CONFORM_API_KEY.")
]
Headers = Annotated[list[str] | None, typer.Option("--header", metavar="'NAME: VALUE'", help="A header to send.")]
CaFile = Annotated[str | None, typer.Option(metavar="FILE", help="The endpoint's certificate authority, as PEM.")]
ExtraBody = Annotated[str | None, typer.Option(metavar="JSON", help="Fields to add to each request.")]
ModelName = Annotated[str | None, typer.Option("--model", metavar="NAME", help="Needed if several are served.")]
MaxTokens = Annotated[int, typer.Option(min=1, metavar="N", help="The limit on output, where a request sets none.")]
RequestTimeout = Annotated[float, typer.Option(min=0.001, metavar="SECONDS", help="Time for one reply.")]
