import type { FreeingResult } from '../../rules/index.js';
import type { Stuck } from '../../store/stuck-weapons.js';

/** A hold on a stuck weapon. Fights and open play differ in when it may be tried, and how it is kept. */
export interface Grip {
  /** The weapon's. */
  readonly name: string;
  readonly holder: string;
  readonly victim: string | undefined;
  readonly stuck: Stuck;
  readonly inFight: boolean;
  /** The number of the try that may be made now. Refuses if none may. */
  readonly nextAttempt: () => number;
  /** Saves the result of a try, or with none, that the holder let go. */
  readonly settle: (result: FreeingResult | undefined, hidden: boolean) => Promise<void>;
}

/** What a Pull free button carries. */
export interface Pull {
  readonly stuck: string;
  readonly attempt: number;
  /** Empty outside a fight. */
  readonly turn: string;
}
