// Characters for tests, as their players would paste them.

/** 12 hit points (arms 3, chest 5, the rest 4), no damage bonus, strike rank 6 with the spear. */
export const SORALA = `Sorala
STR 11 CON 12 SIZ 11 INT 14 POW 10 DEX 14 CHA 12
Short spear 60%, Dagger 40%
Listen 45%, Climb 70%`;

/** 15 hit points (arms 4, chest 6, the rest 5), +1d4, strike rank 7, armour 3. */
export const BRAN = `Bran
STR 16 CON 14 SIZ 14 INT 9 POW 10 DEX 10 CHA 9
Armour 3
Broadsword 70%
Medium shield parry 50%
Listen 30%`;

/** 9 hit points, no damage bonus, strike rank 1 with the bow. */
export const WREN = `Wren
STR 9 CON 9 SIZ 9 INT 13 POW 12 DEX 17 CHA 11
Composite bow 65%
Dodge 55%`;

/** A Rapidfire character, who attacks as in the designer's example. */
export const ACE = `Ace
Body +1 Mind 0 Spirit -1, Defence 5, Health 4, Armour 1
Skills: Melee 2, Awareness 1
Greatsword (Melee) lead +3`;

export const BANDITS = '/fight add name:Bandit count:2 hp:12 armour:1 weapon:Short spear skill:40';
