// The floor: the least that a discord.js bot can do, which is to answer with one constant embed.
import { Client, Events, GatewayIntentBits } from 'discord.js';

const EMBED = {
  title: 'Hit to the left leg',
  description: 'The same words, every time.',
  fields: [{ name: 'Roll', value: '27 vs 60%' }],
};

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
});
client.on(Events.InteractionCreate, (interaction) => void interaction.reply({ embeds: [EMBED] }));
client.on(Events.ClientReady, () => console.log('"msg":"Ready"'));
await client.login(process.env.DISCORD_TOKEN);
