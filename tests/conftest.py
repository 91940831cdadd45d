import gc
import json
import logging
import os
import shutil
import signal
import ssl
import subprocess
import sysconfig
from contextlib import chdir, nullcontext
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path
from unittest import mock

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from kg.cli.main import kg as command_group
from kg.rdf.shacl.violations import whole_violations
from kg.rdf.sparql.engine import Engine, Limits

REPOSITORY = Path(__file__).resolve().parent.parent

# The collector would keep visiting all that earlier tests have imported and built.
gc.set_threshold(50_000, 20, 100)

_UNTIMED = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=100, derandomize=True, **_UNTIMED)
settings.register_profile("long", max_examples=10_000, derandomize=False, **_UNTIMED)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a worker often waits for a browser or a server."""
    cores = yield
    return cores if "PYTEST_XDIST_AUTO_NUM_WORKERS" in os.environ else cores + 1


@dataclass
class Run:
    returncode: int
    stdout: str
    stderr: str

    @property
    def json(self):
        assert self.stdout, self.stderr
        return json.loads(self.stdout)


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KG_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.delenv("KG_CLAIMS", raising=False)
        # With this set, every process that a test starts would compile kg anew.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        # No test uses TLS, and each HTTP client would spend 0.1 s on loading the authorities.
        patch.setattr(ssl.SSLContext, "load_verify_locations", lambda *_, **__: None)
        # A job in the background ignores Ctrl-C, and so would every process that a test starts.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        yield


@pytest.fixture(scope="session", autouse=True)
def _each_graph_is_judged_once():
    """Many tests load the same claims, and pySHACL's verdict rests on the triples alone."""
    verdicts = {}

    def remembered(triples, shapes):
        triples = tuple(triples)
        key = sha256(repr(triples).encode("utf-8")).digest(), shapes
        if key not in verdicts:
            verdicts[key] = whole_violations(triples, shapes)
        return list(verdicts[key])

    with mock.patch("kg.rdf.validation.whole_violations", remembered):
        yield


@pytest.fixture(scope="module")
def one_worker():
    """For tests of answers: queries with no special limit share a process, to save its start."""
    # These hold the class by name, and must have the real one.
    import kg.rdf.sparql.running
    import kg.rdf.sparql.stores  # noqa: F401

    def engine(limits=None):
        return nullcontext(shared_engine) if limits in (None, Limits()) else Engine(limits)

    with Engine() as shared_engine, mock.patch("kg.rdf.sparql.engine.Engine", engine):
        yield


@pytest.fixture(scope="session")
def repository():
    return REPOSITORY


@pytest.fixture(scope="session")
def shared():
    folder = REPOSITORY.parent / "shared"
    if not folder.is_dir():
        pytest.skip("the outside data in ../shared is not here")
    return folder


@pytest.fixture(scope="session")
def kg_command():
    command = shutil.which("kg", path=sysconfig.get_path("scripts"))
    assert command, "kg is not installed in this environment; run `make test`"
    return command


@pytest.fixture(scope="session")
def kg(tmp_path_factory):
    """Run the command in this process, since starting Python is most of a small command's time."""
    empty = tmp_path_factory.mktemp("cwd")

    def run(*arguments, claims=None, input=None, env=None, cwd=None):
        assert all(name.startswith("KG_") for name in env or ()), "this needs installed_kg"
        # What a library logs must show on standard error, as it would outside pytest.
        with chdir(cwd or empty), mock.patch.object(logging.root, "handlers", []):
            done = CliRunner(catch_exceptions=False).invoke(
                command_group, _command_line(arguments, claims), input, env, prog_name="kg"
            )
        return Run(done.exit_code, done.stdout, done.stderr)

    return run


@pytest.fixture(scope="session")
def installed_kg(kg_command, tmp_path_factory):
    """Run the installed command. It may fail, but never with a traceback."""
    empty = tmp_path_factory.mktemp("cwd")

    def run(*arguments, claims=None, input=None, env=None, cwd=None):
        done = subprocess.run(
            [kg_command, *_command_line(arguments, claims)],
            input=input or "",
            env=os.environ | (env or {}),
            cwd=cwd or empty,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return Run(done.returncode, done.stdout, done.stderr)

    return run


def _command_line(arguments, claims):
    return [*(["--claims", str(claims)] if claims else []), *map(str, arguments)]


@pytest.fixture
def write_corpus(tmp_path):
    """Make a new corpus folder from one YAML text, or from file names and their contents."""
    numbers = count(1)

    def write(files):
        folder = tmp_path / f"corpus{next(numbers)}"
        folder.mkdir()
        for name, content in ({"claims.yaml": files} if isinstance(files, str) else files).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return folder

    return write
