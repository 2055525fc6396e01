"""A home that has no HTTP, asked as a server is, so that one test can run against any home."""

import json

import httpx
from pydantic import TypeAdapter
from starlette.routing import compile_path

from tablee.core.match import Refused
from tablee.operations import every_operation
from tablee.server._http.problems import problem

OPERATIONS = every_operation()
_ROUTES = [(name.split()[0], compile_path(f"/api/{name.split()[1]}")[0], it) for name, it in OPERATIONS.items()]


class Tabled:
    """A subclass adds `get` and `post`."""

    def create(self, game, seats, options=None):
        answer = self.post("/api/tables", {"game": game, "seats": seats, "options": options or {}})
        assert answer.status_code == 201, answer.text
        return answer.json()["id"]

    def join(self, table, name, token=None):
        answer = self.post(f"/api/tables/{table}/join", {"name": name, "token": token})
        assert answer.status_code == 200, answer.text
        return answer.json()

    def record(self, table):
        return self.get(f"/api/tables/{table}/record").raise_for_status().json()


class Routed(Tabled):
    """A subclass adds `ask(name, request, file)`, which gives whether it was granted, and the answer's bytes."""

    def get(self, path, params=None):
        return self._route(httpx.Request("GET", f"http://home{path}", params=params), {}, b"")

    def post(self, path, body=None, *, params=None, content=b""):
        return self._route(httpx.Request("POST", f"http://home{path}", params=params), body or {}, content)

    def _route(self, request, body, file):
        url = request.url
        routes = ((it, route.match(url.path)) for method, route, it in _ROUTES if method == request.method)
        operation, found = next(each for each in routes if each[1])
        given = {name: url.params.get_list(name) for name in url.params} | {
            n: [v] for n, v in found.groupdict().items()
        }
        fields = {name: _typed(operation.fields[name].annotation, texts) for name, texts in given.items()}
        is_granted, content = self.ask(operation.name, json.dumps({**body, **fields}), file)
        status = operation.status if is_granted else problem(Refused(json.loads(content)["code"], "")).status_code
        return httpx.Response(status, content=content, request=request)


def _typed(hint, texts):
    schema = json.dumps(TypeAdapter(hint).json_schema())
    return (
        texts
        if '"array"' in schema
        else json.loads(texts[0])
        if '"integer"' in schema or '"boolean"' in schema
        else texts[0]
    )
