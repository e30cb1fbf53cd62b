// Follows docs/first-level.md in the app, heading by heading, and takes its pictures.
import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { openInChromium } from '../tests/e2e/support/browser'
import { designerAt } from '../tests/e2e/support/designer'
import { until } from '../tests/e2e/support/shell'
import { levelIn } from '../tests/e2e/support/window'
import {
  BOTS,
  poseWindow,
  shoot,
  shootPdf,
  waitForAnalysis,
  waitForLiveRate,
  type App,
} from './screenshots-camera'

const PAGE = 'docs/first-level.md'
const NOTE = 'Which way is the console?'
const used = new Set<string>()

/** Marks a name that the page gives in bold. The two lists must agree at the end. */
function bold(name: string) {
  used.add(name)
  return name
}

async function write(app: App, path: string, button: string) {
  await app.saveFile(path, () => app.button(button).click())
  await until(path, () => existsSync(path))
}

/** A reader sees where the sections lie. The script learns it from the saved file. */
async function lookAtMap(app: App, file: string) {
  await app.menu('save')
  await until('the save', async () => !(await app.page.title()).includes('•'))
  app.aimAt(levelIn(file))
}

async function drawTheShip(app: App, file: string) {
  await app.newLevel(bold('Empty map'))
  await app.enter(bold('Title'), 'The Brig')
  await app.click({ x: 100, y: 100 })
  for (const way of 'Right Up Right Down Left Down Right Right Up Up'.split(' '))
    await app.press(`Mod+Arrow${way}`)
  await app.press('F')
  await write(app, file, bold('Save'))
  await lookAtMap(app, file)
  await app.drag('E', 'I')
  await shoot(app, 'first-map')
}

async function addHeroesAndGuards(app: App) {
  await app.button(bold('Next: Mark where the Heroes start')).click()
  await app.click('A')
  await app.button(new RegExp(bold('Place enemies'))).click()
  await app.click('D', 'E', 'G', 'I')
  await waitForLiveRate(app)
}

async function makeItARescue(app: App, file: string) {
  await app.tool(bold('Select'))
  await app.click('J')
  await app.add(bold('Add to the mission'), bold('Prisoner'))
  await app.tab(bold('Heroes'))
  await app.button(/^Prisoner/).click()
  await app.enter(bold('Name'), 'Doctor Vey')

  await lookAtMap(app, file)
  const [hall, brig] = [app.section('I'), app.section('J')]
  await app.click({ x: (hall.x + brig.x) / 2, y: (hall.y + brig.y) / 2 })
  await app.add(bold('Add to the mission'), bold('Lock with a Console'))
  await app.click('D')
  await app.press('F')
  await waitForLiveRate(app)
  await shoot(app, 'first-mission')

  await app.tab(bold('Mission'))
  await app.enter(bold('Round limit'), '14')
  await app.type(
    bold('Briefing'),
    'Doctor Vey is held in the brig. Get her to the airlock before the ship jumps.',
  )
  await app.page.getByText(bold('No problems')).waitFor()
}

async function dressIt(app: App, file: string) {
  await lookAtMap(app, file)
  const names = { A: 'Airlock', C: 'Medical bay', D: 'Control room', H: 'Reactor', J: 'Brig' }
  for (const [id, name] of Object.entries(names)) {
    await app.click(id)
    await app.enter(bold('Name'), name)
  }
  await app.tool(bold('Room'))
  const [left, right] = [app.section('F'), app.section('G')]
  await app.drag({ x: left.x - 48, y: left.y - 50 }, { x: right.x + 48, y: right.y + 60 })
  await app.field(bold('Kind of room')).selectOption({ label: bold('Hold') })
  await app.tool(bold('Select'))
  await app.press('Escape')
  await app.button(bold('Furnish every room')).click()
  await app.button(bold('Suggest targets from the walls')).click()
  await app.button(new RegExp(`^${bold('Accept all')}`)).click()
  await lookAtMap(app, file)
  await app.press('F')
  await waitForLiveRate(app)
  await shoot(app, 'first-dressed')
}

async function playIt(app: App) {
  await app.mode(bold('Play'))
  await app.button(bold('Start the game')).click()
  await app.click('B', 'B')
  await app.button(bold('End the Movement phase')).click()
  await app.hover('E')
  await shoot(app, 'first-play')
  await app.tool(bold('Suggest a move'))
  await app.button('Do it').waitFor(BOTS)
  await app.tool(bold('Let the bot play'))
  await app.page.getByRole('region', { name: 'Outcome' }).waitFor(BOTS)
}

async function balanceIt(app: App) {
  await app.mode(bold('Analyse'))
  await waitForAnalysis(app)
  const firstTry = parseInt(await app.page.locator('[data-win-rate]').first().innerText())
  assert.ok(firstTry >= 90, `${PAGE} says that four Heroes nearly always win.`)
  await app.tab(bold('Tune'))
  await app.enter(bold('Target win rate, in %'), '70')
  await app.field(bold('For which figure')).selectOption(bold('First try'))
  await app.button(bold('Find changes')).click()
  await app.page.getByText('For a win rate of about').waitFor(BOTS)
  await shoot(app, 'first-tune')
  await app.button(bold('Apply')).first().click()
}

async function printIt(app: App, pdf: string) {
  await app.mode(bold('Print'))
  await app.page.getByText('1 page.').waitFor()
  await write(app, pdf, bold('Export PDF…'))
  shootPdf(pdf, 'first-sheet', 1200)
  await app.button(bold('Table')).click()
  await app.page.getByLabel(bold('Low ink, in black and white')).check()
  await app.page.getByRole('img', { name: 'Page 2' }).waitFor()
}

async function playAsFriend(chromium: string, page: string, game: string) {
  const friend = designerAt(await openInChromium({ chromium, url: pathToFileURL(page).href }))
  try {
    await poseWindow(friend)
    await friend.button(bold('Play')).click()
    await friend.button(bold('Start the game')).click()
    await friend.press('1', '1', 'E', '1')
    await friend.button(bold('Add a note')).click()
    await friend.page.keyboard.insertText(NOTE)
    await friend.button('Done').click()
    await shoot(friend, 'playtester')
    await friend.saveFile(game, () => friend.button(bold('Save the game to send back')).click())
  } finally {
    await friend.destroy()
  }
}

async function sendIt(app: App, folder: string, chromium: string) {
  const [page, game] = [join(folder, 'The Brig.html'), join(folder, 'The Brig.game.json')]
  await write(app, page, bold('Export for a Playtester…'))
  await playAsFriend(chromium, page, game)
  await app.mode(bold('Analyse'))
  await app.openFile(game, () => app.tool(bold('People’s games')))
  await app.tab(bold('People'))
  await app.button(new RegExp(NOTE)).click()
  await app.page.getByRole('log').getByText(NOTE).waitFor()
}

export async function followFirstLevel(app: App, folder: string, { chromium }) {
  const file = join(folder, 'The Brig.s47.json')
  await poseWindow(app)
  await shoot(app, 'start')
  await drawTheShip(app, file)
  await addHeroesAndGuards(app)
  await makeItARescue(app, file)
  await dressIt(app, file)
  await playIt(app)
  await balanceIt(app)
  await printIt(app, join(folder, 'The Brig.pdf'))
  await sendIt(app, folder, chromium)

  const named = [...readFileSync(PAGE, 'utf8').matchAll(/\*\*(.+?)\*\*/gs)]
  const names = new Set(named.map(([, name]) => name!.replace(/\s+/g, ' ')))
  assert.deepEqual(names, used, `${PAGE} and this script name different controls.`)
}
