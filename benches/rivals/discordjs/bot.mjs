// /guess-my-number on discord.js, storing nothing: a yardstick for the benchmark.
import process from 'node:process'
import {
  ActionRowBuilder, ButtonBuilder, ButtonStyle, Client, EmbedBuilder, Events, Routes,
} from 'discord.js'

/** @typedef {{ low: number, high: number }} Range */

/** @type {Map<string, Range>} */
const games = new Map()

/** @param {Range} range */
const guess = ({ low, high }) => Math.floor((low + high) / 2)

/** @param {Range} range */
function board(range) {
  const embed = new EmbedBuilder()
    .setTitle(`Is it ${guess(range)}?`)
    .setDescription(`${range.low} to ${range.high}`)
  /** @type {ActionRowBuilder<ButtonBuilder>} */
  const row = new ActionRowBuilder()
  for (const label of ['Higher', 'Lower', 'Correct']) {
    row.addComponents(new ButtonBuilder().setCustomId(label).setLabel(label).setStyle(ButtonStyle.Primary))
  }
  return { embeds: [embed], components: [row] }
}

/** @param {import('discord.js').Interaction} interaction */
async function play(interaction) {
  const key = `${interaction.channelId}:${interaction.user.id}`
  if (interaction.isChatInputCommand()) {
    const range = { low: 1, high: 100 }
    games.set(key, range)
    return interaction.reply(board(range))
  }
  const range = games.get(key)
  if (!interaction.isButton() || !range) return
  if (interaction.customId === 'Correct') {
    games.delete(key)
    const embed = new EmbedBuilder().setTitle(`Your number is ${guess(range)}`)
    return interaction.update({ embeds: [embed], components: [] })
  }
  if (interaction.customId === 'Higher') range.low = guess(range) + 1
  else range.high = guess(range) - 1
  return interaction.update(board(range))
}

/** @param {string} url */
function loopback(url) {
  if (new URL(url).hostname !== '127.0.0.1') throw new Error('loopback only')
  return url
}

const api = loopback(process.env.HILO_DISCORD_API_URL ?? '')
const client = new Client({ intents: [], rest: { api: `${api}/api` } })
const gateway = /** @type {{ url: string }} */ (await client.rest.get(Routes.gateway(), { auth: false }))
loopback(gateway.url)

client.on(Events.InteractionCreate, (interaction) => play(interaction).catch(console.error))
client.once(Events.ClientReady, async ({ application }) => {
  await application.commands.set([{ name: 'guess-my-number', description: 'I find your number' }])
  console.error('the bot is connected')
})
await client.login(process.env.DISCORD_TOKEN)
