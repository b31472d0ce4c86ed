/** A combat style is one skill for several weapons: `Combat Style: Raider (Spear, Buckler) 67%`. */
import { isShield, isWeaponName } from '../../weapon-names.js';
import { unread, type Phrase } from './facts.js';

const STYLE = /^(?<name>combat styles?\b[^()]{0,60}?) ?\((?<list>[^()]+)\)$/i;

/** The skill and then its weapons, or the phrase alone if it is no such style. */
export function withStyleWeapons(phrase: Phrase): Phrase[] {
  if (phrase.kind !== 'entry') return [phrase];
  const { name = '', list = '' } = STYLE.exec(phrase.name)?.groups ?? {};
  const listed = list.split(/ ?[,;&] ?(?:and )?| and /);
  if (!listed.some(isWeaponName)) return [phrase];

  const weapons = listed.map((weapon): Phrase => {
    if (!isWeaponName(weapon)) return unread(weapon, 'This was not taken as a weapon.');
    const figures = { usesSkill: name, ...(isShield(weapon) && { parry: phrase.figures.value }) };
    return { kind: 'entry', name: weapon, figures, section: 'weapons', text: phrase.text };
  });
  return [{ ...phrase, name, section: 'skills' }, ...weapons];
}
