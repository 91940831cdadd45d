# French infoboxes. The keys are those of ../en/infoboxes.yaml.

every infobox:
  title: [conflit, nom, titre]
  date: [période]
  part of: [guerre, partie de]
  place: [lieu, localisation]
conflicts:
  templates: [infobox conflit militaire, infobox bataille, infobox guerre]
  fields:
    side: [combattants, combattant, belligérants]
    strength: [forces, forces en présence]
    casualties: [pertes]
other events:
  templates: [infobox séisme, infobox attentat, infobox catastrophe, infobox cyclone,
    infobox massacre, infobox événement]
  fields:
    dead: [morts, décès, nombre de morts]
    wounded: [blessés]
    missing: [disparus]
    victims: [victimes, bilan]
common words: [_les_, _des_, _et_]
