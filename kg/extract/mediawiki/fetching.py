"""An article or an item from its address, with all that is needed to cite it."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import httpx

from kg.extract.mediawiki.addresses import WikiAddress, wiki_address
from kg.extract.mediawiki.site import ApiRefusal, Site
from kg.extract.wikidata.entities import items_in
from kg.language import word_lists
from kg.model.problems import CannotRun
from kg.model.wording import listed

# The API takes this many ids at once.
_IDS_AT_ONCE = 50
_MOST_LABELS = 500


@dataclass(frozen=True, kw_only=True)
class FetchedArticle:
    content: bytes
    title: str
    site: str
    language: str
    revision: str
    link: str
    date: str
    licence: str
    # The titles that led to it by a redirect.
    aliases: tuple[str, ...] = ()
    # The address of each other edition, by its language.
    editions: Mapping[str, str] = field(default_factory=dict)
    item_address: str = ""
    item_iri: str = ""


@dataclass(frozen=True, kw_only=True)
class FetchedItem:
    """`content` is entity JSON: the item, and the labels of what it refers to."""

    content: bytes
    id: str
    revision: str
    # The site's address, and the start of its items' IRIs.
    site: str
    iri_base: str


def fetch(
    text: str, editions: Sequence[str] = (), *, with_item: bool = False
) -> list[FetchedArticle | FetchedItem]:
    """What the address names, and then whatever else is asked for."""
    first = _fetch_one(wiki_address(text))
    if isinstance(first, FetchedItem):
        if editions:
            raise CannotRun("--edition goes with an article's address, and this is an item's.")
        return [first]
    if absent := [language for language in editions if language not in first.editions]:
        others = listed(sorted(first.editions), most=60) or "none"
        raise CannotRun(f"{first.title} has no edition in {absent[0]!r}. Its others: {others}.")
    if with_item and not first.item_address:
        raise CannotRun(f"{first.title} has no Wikidata item. Leave out --wikidata.")
    more = [first.editions[language] for language in dict.fromkeys(editions)]
    more += [first.item_address] if with_item else []
    return [first, *(_fetch_one(wiki_address(address)) for address in more)]


def _fetch_one(address: WikiAddress) -> FetchedArticle | FetchedItem:
    site = Site(address)
    try:
        if address.item and (item := _item(site, address)):
            return item
        return _article(site, address)
    except (KeyError, IndexError, TypeError, AttributeError, httpx.InvalidURL) as error:
        raise site.failure("gave an answer that is not in the shape of MediaWiki's.") from error


def _article(site: Site, address: WikiAddress) -> FetchedArticle:
    which = {"revids": address.revision} if address.revision else {"redirects": "1"}
    if not address.revision:
        which |= {"pageids": address.page_id} if address.page_id else {"titles": address.title}
    query = site.ask(
        action="query",
        prop="revisions|pageprops|langlinks",
        rvprop="ids|timestamp|content",
        rvslots="main",
        ppprop="disambiguation|wikibase_item",
        llprop="url",
        lllimit="max",
        meta="siteinfo|wikibase",
        siprop="general|rightsinfo",
        **which,
    )["query"]
    page = _only_page(site, address, query)
    revision, general = page["revisions"][0], query.get("general", {})
    slot = revision.get("slots", {}).get("main", revision)
    content = slot.get("content", slot.get("*"))
    if content is None or slot.get("contentmodel", "wikitext") != "wikitext":
        raise site.failure(f"has no wikitext for {page['title']!r}: it is hidden, or no article.")
    if _disambiguates(page, content):
        raise CannotRun(
            f"{page['title']!r} is a disambiguation page. Open it, and give the address of the "
            "article that you mean."
        )
    script = address.url.copy_with(path=general.get("script", "/w/index.php"), query=None)
    link = {"title": page["title"].replace(" ", "_"), "oldid": revision["revid"]}
    rights = query.get("rightsinfo", {})
    item = page.get("pageprops", {}).get("wikibase_item", "")
    repository = query.get("wikibase", {}).get("repo", {}).get("url") if item else None
    base = address.url.join(repository["base"]) if repository else None
    return FetchedArticle(
        content=content.encode("utf-8", "replace"),
        title=page["title"],
        site=general.get("sitename", address.url.host),
        language=general.get("lang", ""),
        revision=str(int(revision["revid"])),
        link=str(script.copy_with(params=link)),
        date=revision.get("timestamp", "")[:10],
        licence=" ".join(filter(None, [rights.get("text"), rights.get("url")])),
        # A redirect to a section names only a part of the subject.
        aliases=tuple(r["from"] for r in query.get("redirects", ()) if "tofragment" not in r),
        editions={
            link["lang"]: str(address.url.join(link["url"]))
            for link in page.get("langlinks", ())
            if "url" in link
        },
        item_address=str(base.join(repository["articlepath"].replace("$1", item)))
        if base and repository
        else "",
        item_iri=_iri_base(base) + item if base else "",
    )


def _only_page(site: Site, address: WikiAddress, query: dict[str, Any]) -> dict[str, Any]:
    pages = query.get("pages") or [{"missing": True}]
    # A site that is older than the second form of answers lists its pages by their ids.
    page: dict[str, Any] = next(iter(pages.values() if isinstance(pages, dict) else pages))
    if page.keys() & {"missing", "invalid", "special"}:
        wanted = f"revision {address.revision}" if address.revision else "page"
        named = f" named {address.title!r}" if address.title and not address.revision else ""
        raise site.failure(f"has no {wanted}{named}. Check the address.")
    return page


def _disambiguates(page: dict[str, Any], content: str) -> bool:
    """Only a site with the Disambiguator extension marks such a page. Elsewhere its text does."""
    names = word_lists.any_of(word_lists.listed("wiki", "disambiguations"))
    marks = rf"(?i)__DISAMBIG__|\{{\{{\s*{names}\s*[|}}]"
    return "disambiguation" in page.get("pageprops", {}) or bool(re.search(marks, content))


def _iri_base(url: httpx.URL) -> str:
    """Wikidata's IRIs have http, whatever its pages have."""
    scheme = "http" if url.host == "www.wikidata.org" else url.scheme
    return f"{scheme}://{url.netloc.decode()}/entity/"


def _item(site: Site, address: WikiAddress) -> FetchedItem | None:
    """None on a site with no items, where Q5 is an article's title."""
    try:
        answer = site.ask(action="wbgetentities", ids=address.item)
    except ApiRefusal as refusal:
        if refusal.code in ("badvalue", "unknown_action"):
            return None
        raise
    entity = next(iter(answer["entities"].values()))
    if "missing" in entity:
        raise site.failure(f"has no item {address.item}. Check the address.")
    revision = str(int(entity.get("lastrevid", 0)))
    if address.revision not in ("", revision):
        raise CannotRun("Only an item's latest revision is fetched. Save an older one as JSON.")
    entities = {entity["id"]: entity}
    (item,) = items_in({"entities": entities})
    wanted = item.referred_to()[:_MOST_LABELS]
    for start in range(0, len(wanted), _IDS_AT_ONCE):
        ids = "|".join(wanted[start : start + _IDS_AT_ONCE])
        more = site.ask(action="wbgetentities", ids=ids, props="labels", languages="en|mul")
        entities = {
            i: {"labels": e.get("labels", {})} for i, e in more["entities"].items()
        } | entities
    return FetchedItem(
        content=json.dumps({"entities": entities}, sort_keys=True, indent=1).encode(),
        id=item.id,
        revision=revision,
        site=f"{address.url.scheme}://{address.url.netloc.decode()}",
        iri_base=_iri_base(address.url),
    )
