// The rules of the d100 stated a second time, from the printed digits, sharing nothing with src/.

export const READING_NAMES = ['macy', 'macy-fives', 'classic'];

export const span = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);
export const ROLLS = span(1, 100);
export const CHANCES = [...span(0, 120), 200, 500, 1000];

const shown = (roll) => String(roll).padStart(2, '0').slice(-2);

export function isHit(roll, chance) {
  return roll <= Math.min(95, Math.max(5, chance));
}

export function gradeOf(roll, chance, reading) {
  const hit = isHit(roll, chance);
  if (reading === 'classic') {
    const fumblesBelow = { 96: 40, 97: 60, 98: 80, 99: 100, 100: Infinity }[roll] ?? 0;
    if (!hit) return chance < fumblesBelow ? 'fumble' : 'failure';
    if (roll === 1 || 20 * roll <= chance) return 'critical';
    return 5 * roll <= chance ? 'special' : 'success';
  }
  if (/(.)\1/.test(shown(roll))) return hit ? 'critical' : 'fumble';
  if (!hit) return 'failure';
  return (reading === 'macy' ? /0/ : /[05]$/).test(shown(roll)) ? 'special' : 'success';
}

export function freesAtOnce(roll, chance, reading) {
  if (!isHit(roll, chance)) return false;
  if (reading === 'classic') return 5 * Math.ceil(roll / 2) <= chance;
  return (reading === 'macy' ? /[01]/ : /[0156]$/).test(shown(roll));
}

export function locationOf(roll) {
  const low = '1234567890'.indexOf(shown(roll)[1]) + 1;
  return /^[13579]/.test(shown(roll)) ? low + 10 : low;
}
