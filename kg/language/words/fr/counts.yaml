# French words around a figure in an infobox. The keys are those of ../en/counts.yaml.

authority:
  before: [selon, d'après, d’après]
  after: [revendication, chiffres]
  bodies: [ministère, estimation, estimations, sources]
total: [au total, en tout]
neutral: [au, d, de, des, et, ou, le, la, les, à, entre, ont, été, environ, nombre, seulement,
  faits, fait, confirmés, estimés, recensés, officiellement, également, estimées, estimé, estimée,
  soit, diverses, différentes]
everyone: [hommes, personnes, combattants]
most: [soldats, militaires, victimes]
material: [matérielles]
fates of things: [détruits, détruit, coulés, coulé, endommagés, endommagé, abattus, perdus, perdu,
  détruite, détruites, coulées, endommagées, perdues, abattu, opérationnels, anéantie, anéanti,
  incendiés, incendié, pris, prises]
arms of service: [armée, armée de terre, marine, aviation, infanterie, cavalerie]
prepositions: [de, du, dans, sur]
and: [et]
or: [ou]
out of: [sur]
including: [dont, y compris, incluant, comprenant, parmi lesquels, avec]
before a year: [en, depuis]
civilians: [civils, civil, civiles]
supporters: [soutenu par, soutenus par, soutenue par, soutien]
excluding: [sans compter]
qualifiers: [autres, grièvement, gravement, légèrement, mortellement, directs, indirects, valides,
  engagés, terrestres, réguliers, régulières, exécutés, au combat, de maladie, par la suite, légers,
  léger, graves, grave, d'armes, d'équipage, à pied, à cheval]
circumstances: [en, par, lors, pendant, après, avant, parmi, dès, près]
endings of peoples: [ais, aises, ois, oises, iens, iennes, ains, aines, iques, ands, andes, ols,
  istes, usses, oles, ennes, ernes, aise, ienne, ande, aine, ique]
phases: [initialement, au début, au départ]
remarks: [principalement, essentiellement, majoritairement, surtout, la plupart, voir, mais,
  en majorité, pour la plupart]
doubtful: [chacun, par jour, fois, sauf, moitié]
formations: [armée, flotte, escadre, corps]
other quantities: [autant, de nombreux, plusieurs, quelques, des dizaines, des centaines,
  des milliers, un nombre]
ships: [navires, vaisseaux, frégates, galères, cuirassés, croiseurs]
last parts of people: [istes]
