import { randomInt } from 'node:crypto';
import { Member, places } from '../test/support/discord/member.js';
import { Seen } from '../test/support/discord/seen.js';
import { snowflake } from '../test/support/discord/stand-in.js';

const TABLES = 4;
const PLAYERS_A_TABLE = 6;

/** With the last round's delivered again, a player stays under 40 commands for each life of the bot. */
const TURNS = ['damage', 'roll', 'skill', 'damage', 'roll', 'damage', 'damage', 'roll'];
const COMMANDS_A_ROUND = 2 * TURNS.length;

/** Players who fight, roll and edit their sheets as fast as they are answered, and keep a record. */
export class Load {
  /** Each has an `answer` once it is `done` or `refused`, and counts its `confirmations`. */
  actions = [];
  replays = 0;
  #players = [];
  #round;

  constructor(discord) {
    this.discord = discord;
  }

  async seatEveryone() {
    const must = async (member, line) => {
      const { refusal } = await member.run(line);
      if (refusal) throw new Error(`${line}: ${refusal}`);
    };
    for (let table = 0; table < TABLES; table += 1) {
      const place = places.channel(snowflake());
      await must(new Member(this.discord, 'Gwen', { place }), '/fight start');
      for (let seat = 0; seat < PLAYERS_A_TABLE; seat += 1) {
        const player = new Member(this.discord, `Player ${table}${seat}`, { place });
        await must(player, `/character create name:${player.name}`);
        await must(player, '/character stats hp:999');
        await must(player, '/fight join');
        this.#players.push(player);
      }
    }
  }

  /** Sets everyone playing, and resolves at a random point while they still are. */
  play(round) {
    this.#round = round;
    for (const action of this.actions.filter((each) => each.round === round - 1)) {
      this.#replay(action);
    }
    let answersLeft = randomInt(1, (this.#players.length * COMMANDS_A_ROUND) / 2);
    return new Promise((midway) => {
      const turns = this.#players.map(async (player, seat) => {
        for (let turn = 0; turn < COMMANDS_A_ROUND && this.#round === round; turn += 1) {
          await this.#send(player, actionFor(player, round, seat + turn));
          if ((answersLeft -= 1) === 0) midway();
        }
      });
      void Promise.all(turns).then(midway);
    });
  }

  stop() {
    this.#round = undefined;
  }

  async #send(player, action) {
    this.actions.push(action);
    // The id has to be known whether or not an answer comes.
    const interact = (sent) => this.discord.interact((action.sent = { ...sent, id: action.id }));
    const tapped = { commands: this.discord.commands, interact };
    const seen = await new Member(tapped, player.name, player).run(action.line).catch(() => {});
    if (seen?.refusal) action.answer = 'refused';
    else if (seen) confirm(action);
  }

  /** As a gateway does on resuming. What was saved already is met with silence. */
  #replay(action) {
    if (action.answer === 'refused') return;
    this.replays += 1;
    this.discord.interact({ ...action.sent, token: `again-${action.id}` }).then(
      (response) => new Seen(response).refusal || confirm(action),
      () => {},
    );
  }
}

function confirm(action) {
  action.answer = 'done';
  action.confirmations += 1;
}

function actionFor(player, round, turn) {
  const kind = TURNS[turn % TURNS.length];
  // Names come round again, since a sheet holds 300 skills.
  const skill = {
    name: `Knot ${round % 100} ${Math.floor(turn / TURNS.length) % 2}`,
    value: round % 500,
  };
  const line = {
    damage: `/fight damage who:${player.name} amount:1`,
    roll: '/dice expression:3d6',
    skill: `/skill set name:${skill.name} value:${skill.value}`,
  }[kind];
  return { id: snowflake(), round, userId: player.id, kind, skill, line, confirmations: 0 };
}
