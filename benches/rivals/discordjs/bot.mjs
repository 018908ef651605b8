// A minimal bot that plays /guess-my-number with discord.js. It keeps its games in memory and has
// no database. The benchmark compares Hilo with this bot.
import process from 'node:process'
import {
  ActionRowBuilder, ButtonBuilder, ButtonStyle, Client, EmbedBuilder, Events, Routes,
} from 'discord.js'

/**
 * The range in which the player's number must lie. Both ends are included.
 * @typedef {{ low: number, high: number }} Range
 */

/**
 * The running games. Each user can have one game in each channel.
 * @type {Map<string, Range>}
 */
const games = new Map()

/**
 * Returns the bot's guess, which is always the middle of the range.
 * @param {Range} range
 */
const guess = ({ low, high }) => Math.floor((low + high) / 2)

/**
 * Builds the message that shows the bot's guess, the range and the three answer buttons.
 * @param {Range} range
 */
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

/**
 * Answers the slash command with a new board, and answers a click by updating the board.
 * @param {import('discord.js').Interaction} interaction
 */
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

/**
 * Returns `url` if it points to this machine, and throws otherwise. This bot must never connect to
 * the real Discord.
 * @param {string} url
 */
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
  // The benchmark waits for this line.
  console.error('the bot is connected')
})
await client.login(process.env.DISCORD_TOKEN)
