"""Our templates in place of pyvis's own, which calls on a CDN and runs script found in labels."""

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import pyvis
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pyvis.network import Network

from kg.present.explorer.layout.drawing import BOX_PADDING, FONT_SIZE

BOX_LOOK = {
    "shape": "box",
    "font": {"size": FONT_SIZE, "face": "Arial, Helvetica, sans-serif"},
    "margin": {"top": 2, "bottom": 2, "left": BOX_PADDING, "right": BOX_PADDING},
    # Otherwise labels vanish from a picture that is shrunk to fit the window.
    "scaling": {"label": {"drawThreshold": 0}},
}
CURVE = {"type": "cubicBezier", "forceDirection": "horizontal", "roundness": 0.5}
# The page scrolls and scales each network itself, so that the wheel and a finger still scroll.
_OPTIONS = {
    "physics": {"enabled": False},
    "layout": {"improvedLayout": False, "randomSeed": 1},
    "interaction": {"dragNodes": False, "dragView": False, "zoomView": False, "selectable": False},
    "nodes": BOX_LOOK,
    "autoResize": False,
    "edges": {"smooth": CURVE},
}
_VIS_NETWORK = re.compile(r"lib/vis-([\d.]+)/vis-network\.min\.js")


@cache
def templates() -> Environment:
    """Finds our templates and styles, and the vis-network that pyvis ships."""
    ours, theirs = Path(__file__).parent, Path(pyvis.__file__).parent / "templates"
    environment = Environment(
        loader=FileSystemLoader([ours, theirs], encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "allow_nan": False}
    # pyvis hands over its options as JSON that is not safe inside a script element.
    environment.filters["fromjson"] = json.loads
    return environment


def file_text(environment: Environment, name: str) -> str:
    assert environment.loader
    return environment.loader.get_source(environment, name)[0]


def vis_network(environment: Environment) -> str:
    """The newest that pyvis ships, without its pointer to a source map that is not there."""
    found = filter(None, map(_VIS_NETWORK.fullmatch, environment.list_templates()))
    newest = max(found, key=lambda match: [int(part) for part in match[1].split(".")])
    return file_text(environment, newest[0]).partition("//# sourceMappingURL")[0]


def policy(hashes: Iterable[str], live: bool = False) -> str:
    """Only our own scripts run, and nothing is fetched but from the server of a live page."""
    allowed = [*hashes] + ["'self'"] * live
    rules = [
        "default-src 'none'",
        f"script-src {' '.join(allowed)}",
        # vis-network adds style elements of its own.
        "style-src 'unsafe-inline'",
        "img-src data:",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return "; ".join(rules + ["connect-src 'self'"] * live)


def network_html(network: Network, **extra: Any) -> str:
    """A network as a block of data for the page to draw; `extra` goes along with it."""
    network.set_options(json.dumps(_OPTIONS))
    network.templateEnv = templates()
    # pyvis passes only its own attributes to a template, and ours has no use for this one.
    network.conf = extra
    network.path = "templates/network.html"
    html: str = network.generate_html()
    return html
