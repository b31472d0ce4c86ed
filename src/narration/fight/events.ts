import { capitalise, count, dotted, spaced } from '../../common/text.js';
import { lines, type Card, type Message } from '../../dispatch/reply.js';
import type { ConditionReport } from '../../play/fight/conditions.js';
import type { HarmReport } from '../../play/fight/harm.js';
import type { Opening } from '../../play/fight/lifecycle.js';
import type { FighterView } from '../../play/fight/views.js';
import { SYSTEM_NAMES } from '../../sheets/sheet.js';
import { paginate } from '../pages.js';
import { locationLines, standingLine, withBody } from '../sheets/body.js';
import { gapsNote, protectionLines, statLines, weaponLines } from '../sheets/lines.js';
import { notice } from '../style.js';
import { woundText } from '../wounds.js';
import { conditionText, guardText, rankText, remarksOn } from './remarks.js';

export function openingCard({ system, gmId, tookSeat }: Opening): Card {
  return notice(`⚔️ A ${SYSTEM_NAMES[system]} fight begins`, {
    description: lines([
      [{ user: gmId }, tookSeat ? " takes the GM's seat." : ' is the GM.'],
      'Players: press Join.',
      'GM: bring in foes with /fight add, then press Next for the first turn.',
    ]),
  });
}

function readiness(fighter: FighterView): string {
  return capitalise(dotted(rankText(fighter), fighter.details?.weapon, guardText(fighter)));
}

export function joinedCard(fighter: FighterView): Card {
  return notice(`${fighter.name} joins the fight`, {
    description: lines([standingLine(fighter), readiness(fighter)]),
    footer: fighter.details && gapsNote(fighter.details.sheet),
  });
}

/** For the GM alone. The foes of one command share a sheet, so the first speaks for all. */
export function addedCard(foes: readonly FighterView[]): Card {
  const [first, last] = [foes.at(0), foes.at(-1)];
  const sheet = first?.details?.sheet;
  const sections = sheet
    ? [
        {
          name: 'Sheet',
          lines: [
            ...statLines(sheet),
            ...protectionLines(sheet),
            capitalise(guardText(first) ?? rankText(first) ?? ''),
          ],
        },
        { name: 'Weapons', lines: weaponLines(sheet) },
      ]
    : [];
  return notice(`Added ${foes.length === 1 ? first?.name : count(foes.length, 'foe')}`, {
    description: `${foes.length > 1 ? `${first?.name} to ${last?.name}. ` : ''}The next board will announce them.`,
    fields: paginate(sections)[0],
    footer: sheet && gapsNote(sheet),
  });
}

export function fighterMessage(fighter: FighterView): Message {
  const { name, details, isFoe } = fighter;
  const sections = [
    { name: 'Locations', lines: locationLines(fighter) },
    { name: 'Hampered by', lines: remarksOn(fighter) },
    {
      name: 'Sheet',
      lines:
        isFoe && details
          ? [...statLines(details.sheet, { besideWounds: true }), ...weaponLines(details.sheet)]
          : [],
    },
  ];
  const card = notice(name, {
    description: lines([standingLine(fighter), readiness(fighter)].filter(Boolean)),
    fields: paginate(sections)[0],
    footer: details
      ? undefined
      : "A foe's numbers are the GM's alone, who sees them with “hidden”.",
  });
  return withBody(card, fighter);
}

export function guardCard(fighter: FighterView): Card {
  const chosen = fighter.details?.guard;
  return notice(
    chosen ? `🛡️ ${fighter.name} guards with ${chosen.name}` : `${fighter.name} drops all guard`,
    {
      description: chosen
        ? `It is rolled at ${chosen.guard.chance}% against the first attack that hits in each round.`
        : 'Nothing is parried or dodged until another guard is chosen.',
    },
  );
}

export function harmCard({ name, amount, wound }: HarmReport, kind: 'damage' | 'healing'): Card {
  const place = wound.location ? ` to the ${spaced(wound.location)}` : '';
  const title =
    kind === 'damage' ? `🩸 ${name} takes ${amount} damage` : `💚 ${name} gets ${amount} healing`;
  return notice(title + place, { fields: [{ name: 'Wound', value: woundText(wound) }] });
}

export function conditionCard({ fighter, condition, removed, lastRound }: ConditionReport): Card {
  const change = removed ? `${condition} is lifted` : conditionText({ name: condition, lastRound });
  return notice(`${fighter.name}: ${change}`, { description: standingLine(fighter) });
}

export function leftCard(name: string): Card {
  return notice(`${name} leaves the fight`);
}

export function undoneCard(summary: string): Card {
  return notice('↩️ Undone', { description: `Undid ${summary}. The fight is as it was before.` });
}
