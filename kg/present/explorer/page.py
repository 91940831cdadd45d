"""The explorer: one HTML file that holds its own data, script and styles."""

from collections.abc import Iterator, Mapping

from jinja2 import Environment

from kg.model.corpus import Corpus
from kg.present.explorer.analysis_data import analysis_data
from kg.present.explorer.causes import Causes
from kg.present.explorer.comparison_data import comparison_data
from kg.present.explorer.corpus_data import (
    Passages,
    citer,
    corpus_data,
    documents_data,
    mismatch_data,
)
from kg.present.explorer.embedding import file_text, policy, templates, vis_network
from kg.present.explorer.factor_network import factor_networks
from kg.present.explorer.modules import imported_by, policy_hash
from kg.present.explorer.numbering import Numbering
from kg.present.explorer.packing import data_lines, packed
from kg.present.explorer.source_network import source_network
from kg.present.explorer.subject_data import subject_data
from kg.reason.analysis import Analysis

UNTITLED = "Claims and sources"


def page_pieces(
    analysis: Analysis,
    *,
    texts: Mapping[str, str] | None = None,
    passages: Passages | None = None,
    mismatches: Mapping[str, str] | None = None,
    notice: str = "",
    live: bool = False,
    entry: str = "main.js",
) -> Iterator[str]:
    """The whole page. Joined, one letter beyond Latin-1 would double the memory of all its data.

    `texts` gives each document's text by its name, and `passages` each claim's document, start
    and end in code points; without them no document's text is in the page. `mismatches` says
    of a claim how its text fails to bear it out. `notice` is a banner.
    A `live` page is one that `kg serve` serves: it links to /query and loads /live.js.
    The page starts at the module `entry`, and holds only the modules that it leads to.
    """
    corpus, numbers, environment = analysis.corpus, Numbering.of(analysis), templates()
    cite = analysis.memo.call("", citer, Corpus(sources=corpus.sources))
    places, batches = subject_data(analysis, numbers, cite)
    data = corpus_data(corpus, numbers, cite) | analysis_data(analysis, numbers) | places
    data["comparisons"] = comparison_data(analysis, numbers)
    data["mismatches"] = mismatch_data(mismatches or {})
    data["documents"] = documents_data(texts or {}, passages or {}, numbers)
    lines, is_packed = data_lines([packed(data), *batches])
    causes = Causes.of(analysis)
    drawn = {thing: numbers.things.of(thing) for thing in causes.corpus.things}
    library, start = vis_network(environment), f'import "kg/{entry}";'
    modules = imported_by(start)
    return environment.get_template("templates/page.html").generate(
        title=corpus.settings.title or UNTITLED,
        question=corpus.settings.question,
        notice=notice,
        live=live,
        policy=policy([policy_hash(library), policy_hash(start), *modules.hashes], live),
        styles=_styles(environment),
        import_map=modules.import_map,
        vis_network=library,
        start=start,
        data=lines,
        packed=is_packed,
        networks=[
            *analysis.memo.call("", factor_networks, causes, drawn),
            source_network(corpus, numbers),
        ],
    )


def _styles(environment: Environment) -> str:
    names = environment.list_templates(extensions=("css",))
    return "\n".join(file_text(environment, name) for name in names if name.startswith("styles/"))
