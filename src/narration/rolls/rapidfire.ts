import { dotted } from '../../common/text.js';
import type { RollCard } from '../../play/journal.js';
import type { RapidfireAttackReport, RapidfireReport } from '../../play/rolls/rapidfire.js';
import { isDownAndDying } from '../../rules/index.js';
import { addend } from '../numbers.js';
import { COLOURS } from '../style.js';
import { fill, type Voice } from '../voice.js';
import { aimedAt } from '../words.js';
import { woundText } from '../wounds.js';
import { OVERRULED, TYPED_IN, rollCard } from './card.js';
import { outcome } from './outcomes.js';
import { commonNoun } from './prose.js';

// A Rapidfire weapon may be a sword or a machine gun, so these suit either.
const SENTENCES = {
  miss: [
    '{foe} stays clear of {blow}.',
    '{blow} comes close, but not close enough.',
    '{who} cannot get past {foe}.',
    '{blow} goes wide of {foe}.',
  ],
  harmless: [
    '{blow} connects, and {foe} shrugs it off.',
    '{blow} lands on {foe} without doing harm.',
  ],
  light: [
    '{blow} grazes {foe}.',
    '{blow} lands a glancing hit on {foe}.',
    '{who} gets through, and {foe} feels it.',
  ],
  heavy: [
    '{blow} tears into {foe}.',
    '{blow} hits {foe} hard.',
    '{who} finds the mark, and {foe} reels.',
  ],
  down: [
    '{blow} takes {foe} down.',
    '{blow} lands, and {foe} does not get up.',
    '{who} finishes it, and {foe} drops.',
  ],
} as const;

const HEAVY_DAMAGE = 3;

function rollFields(
  { result, stat, skill, typed }: RapidfireReport,
  against: string,
): Record<string, string> {
  const { dice, die, total, lead, modifier, difficulty } = result;
  const how = dice.length > 1 ? `the better of ${dice.join(' and ')}, with a knack` : 'on a d6';
  const sum = addend(stat.value, stat.name ?? 'stat') + addend(skill.value, skill.name ?? 'skill');
  return {
    Roll: dotted(`${die}`, how, typed && TYPED_IN),
    Total: `${total} = ${die}${sum}${addend(modifier, 'modifier')}`,
    Lead: dotted(`${lead} = ${total} − ${difficulty} ${against}`, lead === 0 && 'a tie succeeds'),
  };
}

export function tellRapidfireTest(report: RapidfireReport, voice: Voice): RollCard {
  const { who, stat, skill, result } = report;
  return rollCard(report, {
    what: skill.name ?? stat.name,
    ...outcome(
      voice,
      who,
      result.success ? 'success' : 'failure',
      result.lead === 0 || result.lead === -1,
    ),
    fields: rollFields(report, 'difficulty'),
  });
}

export function tellRapidfireAttack(report: RapidfireAttackReport, voice: Voice): RollCard {
  const { who, weapon, target, health, wound, result } = report;
  const { success, lead, damage, armour, through } = result;
  const left = health === undefined || !success ? undefined : health - through;
  const isDown = wound?.health === 'down' || (left !== undefined && isDownAndDying(left));
  const hurt = through === 0 ? 'harmless' : through < HEAVY_DAMAGE ? 'light' : 'heavy';
  const sentence = voice<string>(
    SENTENCES[success ? (isDown && !wound?.wasDown ? 'down' : hurt) : 'miss'],
  );
  const slots = {
    who,
    blow: `${who}'s ${commonNoun(weapon ?? 'attack')}`,
    foe: target ?? 'the foe',
  };
  const standing = isDown ? 'Down and dying' : 'Still standing';

  return rollCard(report, {
    what: aimedAt(weapon, target),
    title: success ? `⚔️ Hit for ${through}${isDown ? ': down and dying' : ''}` : '💨 Miss',
    description: fill(target ? sentence : sentence.replace(/^\{foe\}/, 'The foe'), slots),
    colour: success ? COLOURS.success : COLOURS.failure,
    fields: {
      ...rollFields(report, 'defence'),
      Damage:
        success &&
        dotted(
          `${through} = ${lead} lead${addend(damage, 'weapon')}${addend(-armour, 'armour')}`,
          through === 0 && 'nothing gets through',
        ),
      Wound: wound
        ? woundText(wound)
        : left !== undefined && `${standing} · health ${health} → ${left}`,
    },
    notes: [report.overruled && OVERRULED],
  });
}
