import { counted, phrase, text } from '../text.ts';

/** What the server refuses, or warns of, in an agreement's kinds of service, milestones and rates. */
export const dealRuleText = {
  everyRequired: text(
    'is required on a recurring service: month, quarter or year',
    'est obligatoire pour une prestation récurrente : month, quarter ou year',
  ),
  onlyRecurring: text(
    'is only for a recurring service (kind=recurring)',
    'ne vaut que pour une prestation récurrente (kind=recurring)',
  ),
  wholePeriods: text(
    'must be a whole number of periods, from 1. Leave it out to cover the agreement’s dates',
    'doit être un nombre entier de périodes, à partir de 1. Omettez-la pour couvrir les dates du contrat',
  ),
  kindFixed: phrase(
    '“{name}” has been invoiced, so it keeps its kind, its unit and its frequency.',
    '« {name} » a été facturée : elle garde son type, son unité et sa périodicité.',
  ),
  fixedPriceBilled: phrase(
    '“{name}” has been invoiced, so it keeps its quantity and its prices. Add a service for an amendment.',
    '« {name} » a été facturée : elle garde sa quantité et ses prix. Ajoutez une prestation pour un avenant.',
  ),
  unitBooked: phrase(
    'Time is booked on “{name}”, so it keeps its unit. Add a service for the other unit.',
    'Du temps est saisi sur « {name} » : elle garde son unité. Ajoutez une prestation pour l’autre unité.',
  ),
  startBilled: phrase(
    '“{name}” is invoiced from {day}, so the agreement cannot start later.',
    '« {name} » est facturée à partir du {day} : le contrat ne peut pas commencer plus tard.',
  ),
  stopsEarly: phrase(
    '“{name}” stops on {day}, before the agreement ends. A quantity of {periods} would cover it.',
    '« {name} » s’arrête le {day}, avant la fin du contrat. Une quantité de {periods} le couvrirait.',
  ),
  cutShort: phrase(
    '“{name}” has {quantity} periods, but is billed only until the agreement ends, on {day}.',
    '« {name} » compte {quantity} périodes, mais n’est facturée que jusqu’à la fin du contrat, le {day}.',
  ),
  billedPastEnd: phrase(
    '“{name}” now stops on {day}, but is invoiced until {billed}. A credit note can give the difference back.',
    '« {name} » s’arrête désormais le {day}, mais est facturée jusqu’au {billed}. Un avoir peut rendre la différence.',
  ),
  closedUnbilled: counted(
    [
      '{count} milestone or period of {number} is due and not invoiced. The month’s run bills only Active agreements.',
      '{count} milestones or periods of {number} are due and not invoiced. The month’s run bills only Active agreements.',
    ],
    [
      '{count} jalon ou période de {number} reste à facturer. La facturation du mois ne prend que les contrats actifs.',
      '{count} jalons ou périodes de {number} restent à facturer. La facturation du mois ne prend que les contrats actifs.',
    ],
  ),
  noMilestone: phrase(
    '{number} has a fixed price and no milestone: it falls due whole at the agreement’s end, on {day}.',
    '{number} a un forfait sans jalon : il échoit en entier à la fin du contrat, le {day}.',
  ),
  notHundred: phrase('must add up to 100%, and make {total}%', 'doivent totaliser 100 %, et font {total} %'),
  sameName: phrase('“{name}” is the name of another milestone', '« {name} » est le nom d’un autre jalon'),
  twinService: phrase(
    '“{name}” is already a service. To change it, give id={id}; to add another, name it differently',
    '« {name} » est déjà une prestation. Pour la modifier, indiquez id={id} ; pour en ajouter une, nommez-la autrement',
  ),
  milestoneBeforeStart: phrase(
    'The milestone “{name}” is dated {day}, before the agreement starts.',
    'Le jalon « {name} » est daté du {day}, avant le début du contrat.',
  ),
  needFixed: text('need a fixed-price service (kind=fixed)', 'demandent une prestation au forfait (kind=fixed)'),
  milestoneBilled: phrase(
    'The milestone “{name}” has been invoiced, so it stays, at {percent}%.',
    'Le jalon « {name} » a été facturé : il reste, à {percent} %.',
  ),
  hasNoMilestone: phrase('{number} has no milestone.', '{number} n’a aucun jalon.'),
  alreadyReached: phrase(
    '“{name}” was already reached, on {day}. Nothing changed.',
    '« {name} » était déjà atteint, le {day}. Rien n’a changé.',
  ),
  notReached: phrase(
    '“{name}” was not marked as reached. Nothing changed.',
    '« {name} » n’était pas déclaré atteint. Rien n’a changé.',
  ),
  reachBilled: phrase(
    'The milestone “{name}” has been invoiced. Delete or cancel its invoice first.',
    'Le jalon « {name} » a été facturé. Supprimez ou annulez d’abord sa facture.',
  ),
  undoTakesNoDate: text(
    'has no meaning when a milestone is taken back',
    'n’a pas de sens quand on revient sur un jalon',
  ),
  notActive: phrase(
    '{number} is not Active, so the month’s run does not bill its milestones and periods.',
    '{number} n’est pas actif : la facturation du mois ne prend ni ses jalons ni ses périodes.',
  ),
  rateOfFixed: phrase(
    '“{name}” is a fixed price, which has no rate to change. Edit its price, or add a service for an amendment.',
    '« {name} » est un forfait, sans tarif à changer. Modifiez son prix, ou ajoutez une prestation pour un avenant.',
  ),
  rateBilled: phrase(
    '“{name}” is invoiced until {day}, so its rate can change only after that day.',
    '« {name} » est facturée jusqu’au {day} : son tarif ne peut changer qu’après ce jour.',
  ),
  rateBilledWhole: phrase(
    '“{name}” was billed whole, so its rate cannot change.',
    '« {name} » a été facturée en une fois : son tarif ne peut plus changer.',
  ),
  tooManyRates: phrase(
    '“{name}” has {max} changes of rate, which is the limit.',
    '« {name} » compte {max} changements de tarif, ce qui est la limite.',
  ),
  sameRate: phrase(
    '“{name}” already has these prices on {day}. Nothing changed.',
    '« {name} » a déjà ces prix le {day}. Rien n’a changé.',
  ),
  renewalIsDraft: phrase(
    '{number} is a Draft. Its milestones and periods are billed once it is Active.',
    '{number} est un brouillon. Ses jalons et ses périodes seront facturés une fois qu’il sera actif.',
  ),
  fixedRenewed: phrase(
    'The fixed price “{name}” is sold again. Remove it from {number} if it was a one-off.',
    'Le forfait « {name} » est vendu à nouveau. Retirez-le de {number} s’il était ponctuel.',
  ),
  renewalOverlaps: phrase(
    '{number} already sells “{name}” to this customer on some of these days.',
    '{number} vend déjà « {name} » à ce client sur certains de ces jours.',
  ),
  rateAfterEnd: phrase(
    '{number} ends on {day}, before this rate starts. A renewal will take it.',
    '{number} se termine le {day}, avant ce tarif. Un renouvellement le reprendra.',
  ),
};
