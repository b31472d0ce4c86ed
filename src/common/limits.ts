/** The limits that users can meet, apart from those of dice notation. */
export const LIMITS = {
  skill: 500,
  modifier: 500,
  nameLength: 60,
  labelLength: 200,
  times: 20,
  characteristic: 999,
  hitPoints: 999,
  armour: 999,
  strikeRank: 20,
  /** Rapidfire's difficulty, defence, health, armour and damage. */
  rapidfireNumber: 99,
  charactersPerUser: 200,
  skillsPerCharacter: 300,
  weaponsPerCharacter: 40,
  partyMembers: 25,
  fighters: 60,
  conditionsPerFighter: 10,
  undoSteps: 50,
  importBytes: 2 * 1024 * 1024,
  commandsPerWindow: 40,
  windowSeconds: 10,
} as const;
