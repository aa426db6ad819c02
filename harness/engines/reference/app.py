"""The HTTP routes. Each API is a module beside this one, listed in `SERVED_APIS`."""

from functools import partial
from typing import Any

import jinja2
from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from harness.engines.reference import chat, messages, responses
from harness.engines.reference.model import BadRequestError, ServedModel
from harness.engines.reference.wire import ServedApi
from harness.errors import explain

SERVED_APIS = {api.path: api for api in (chat.API, responses.API, messages.API)}


def respond(api: ServedApi, models: dict[str, ServedModel], body: bytes) -> Response:
    try:
        request: Any = api.request.model_validate_json(body)
        if request.model not in models:
            return api.error(404, f"no model {request.model!r}; see /v1/models")
        return api.answer(models[request.model], request)
    except ValidationError as error:
        return api.error(400, explain(error))
    except BadRequestError as error:
        return api.error(400, str(error))
    except jinja2.TemplateError as error:
        return api.error(400, f"the chat template refused the request: {error}")


def make_app(models: list[ServedModel]) -> Starlette:
    by_name = {model.name: model for model in models}

    async def list_models(request: Request) -> Response:
        data = [{"id": name, "object": "model", "created": 0, "owned_by": "reference"} for name in by_name]
        return JSONResponse({"object": "list", "data": data})

    async def complete(api: ServedApi, request: Request) -> Response:
        return respond(api, by_name, await request.body())

    routes = [Route(path, partial(complete, api), methods=["POST"]) for path, api in SERVED_APIS.items()]
    return Starlette(routes=[Route("/v1/models", list_models), *routes])
