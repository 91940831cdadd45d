# Russian markup. The keys are those of ../en/wiki.yaml.

templates:
  flags: [флаг]
  flags with names: [флагификация]
  notes: [ref+]
  requests for a citation: [нет аи, нет источника]
  unseen: [ref-en, ref-ru]
shown as: {число: $1, num: $1, comment: $1, iw: $1, "iw|2": $2, нп5: $1, "нп5|2": $2}
disambiguations: [неоднозначность, многозначность]
files: [файл, изображение]
categories: [категория]
lists of works: [примечания, литература, ссылки, источники]
citation templates:
  book: [книга]
  article: [статья]
citation fields:
  author: [автор]
  title: [заглавие]
  container: [издание]
  year: [год]
  publisher: [издательство]
  volume: [том]
  url: [ссылка]
  pages: [с, страницы]
page words: [с, стр]
retrieved: [дата обращения, проверено]
particles of names: [и]
the same work: [там же]
