"""What a release promises, read from the running product in the form in which it is frozen."""

import dataclasses
import inspect
from pathlib import Path

import click
import rdflib

import kg
from kg.cli.main import COMMANDS
from kg.cli.main import kg as group
from kg.extract.tables.corrections import ACROSS, ROLES, SETTINGS
from kg.files import bundled
from kg.model.fields import FIELDS
from kg.server.workbench.routes import PAGES

FORMAT_1 = Path(__file__).parent / "format-1"
_FINDING_KEYS = ("id", "verdict", "severity", "subject", "party", "measure", "claims", "status")


def flags():
    commands = {name: group.get_command(click.Context(group), name) for name in COMMANDS}
    return {
        name: [flag for p in command.params if isinstance(p, click.Option) for flag in p.opts]
        for name, command in ({"kg": group} | commands).items()
    }


def python_names():
    graph = kg.load(FORMAT_1)
    owners = {name: getattr(kg, name) for name in kg.__all__} | {
        "ClaimGraph": graph,
        "Explanation": graph.why("death toll"),
        "Factor": graph.why("death toll")[0],
        "SourceProfile": graph.sources[0],
        "QueryResult": graph.query("ASK {}"),
        "Report": graph.report(),
        "Comparison": graph.compare("Gazette", "Courier"),
    }
    names = {}
    for name, owner in owners.items():
        if inspect.isfunction(owner):
            names[name] = list(inspect.signature(owner).parameters)
        elif dataclasses.is_dataclass(owner) and name != "QueryResult":
            names[name] = [field.name for field in dataclasses.fields(owner)]
        elif name == "Claim" or inspect.isclass(owner):
            names[name] = []
        else:
            names[name] = [m for m in dir(owner) if m[0] != "_" and not hasattr(list, m)]
    for name, method in inspect.getmembers(kg.ClaimGraph, inspect.isfunction):
        if name[0] != "_":
            names[f"ClaimGraph.{name}"] = list(inspect.signature(method).parameters)[1:]
    return names


def interface():
    vocabulary = rdflib.Graph().parse(bundled("ontology") / "vocabulary.ttl")
    terms = {term.fragment for term in vocabulary.subjects() if "claimgraph/ns#" in term}
    queries = bundled("ontology").glob("queries/*.rq")
    return {
        "flags": flags(),
        "python": python_names(),
        "routes": {"workbench": list(PAGES)},
        "fields": {section: list(fields) for section, fields in FIELDS.items()},
        # What flags and recipes may say.
        "import": {"roles": list(ROLES), "across": list(ACROSS), "settings": list(SETTINGS)}
        | {name: list(values) for name, values in SETTINGS.items() if values},
        "rdf": {"terms": sorted(terms - {""}), "queries": sorted(query.stem for query in queries)},
    }


def format_1():
    graph = kg.load(FORMAT_1)
    findings = graph.conflicts(all=True).to_json()
    return {
        "claims": {claim["id"]: claim for claim in graph.claims.to_json()},
        "findings": {f["id"]: {key: f[key] for key in _FINDING_KEYS} for f in findings},
    }
