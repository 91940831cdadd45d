# French markup. The keys are those of ../en/wiki.yaml.

templates:
  lists: [liste simple, liste sans puces]
  flags: [drapeau]
  flags with names: [pays, drapeau2]
  notes: [note de bas de page]
  short citations: [harvsp]
  doubted words: [refnec, référence nécessaire, refsou, référence souhaitée, réf. nécessaire]
  unseen: [",", en, fr, de, âge en jours, citation bloc]
shown as: {unité: $1 $2, nombre: $1 $2, nb: $1 $2, "date-": $1 $2 $3, 1er: "1", p.: p. $1, e: e,
  abréviation: $1, abréviation discrète: $1, lien: $1, "lien|texte": "${texte}",
  "unité|à": "$1–${à} $2", "unité|–": "$1–${–} $2", "unité|-": "$1–${-} $2",
  "unité|ou": "$1 ou ${ou} $2", "unité|et": "$1 et ${et} $2", "nombre|à": "$1–${à} $2",
  "nombre|ou": "$1 ou ${ou} $2", "nombre|et": "$1 et ${et} $2", "nb|à": "$1–${à} $2",
  2e: 2e, 3e: 3e, 4e: 4e, 5e: 5e, 6e: 6e, 7e: 7e, 8e: 8e, 9e: 9e, 1re: 1re, pp.: pp. $1}
disambiguations: [homonymie]
files: [fichier]
categories: [catégorie]
lists of works: [références, notes et références, bibliographie, annexes, liens externes]
citation templates:
  book: [ouvrage]
  article: [article]
  web page: [lien web]
  chapter: [chapitre]
citation fields:
  author: [auteur, auteurs]
  author family: [nom]
  author given: [prénom]
  title: [titre]
  container: [périodique, site]
  year: [année]
  publisher: [éditeur]
  volume: [tome]
  url: [lire en ligne]
  pages: [passage]
  anchor: [id]
retrieved: [consulté le]
credits: [selon, d'après, cité par, cité dans]
leads to a citation: [voir, dans]
no author: [selon, voir, les, ces, cette, ce, il]
