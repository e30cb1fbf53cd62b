// Follows docs/first-level.md in the app, heading by heading, and takes its pictures.
import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { withApp } from '../tests/e2e/support/outside-tests'
import { until } from '../tests/e2e/support/shell'
import { poseWindow, shoot, type App } from './screenshots-camera'

const PAGE = 'docs/first-level.md'
const used = new Set<string>()

/** Marks a name that the page gives in bold. The two lists must agree at the end. */
function bold(name: string) {
  used.add(name)
  return name
}

async function clickLink(app: App, from: string, to: string) {
  const [one, other] = [app.section(from), app.section(to)]
  await app.click({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 })
}

async function drawSevenSections(app: App) {
  await app.newLevel(bold('Empty map'))
  await app.click({ x: 100, y: 100 })
  await app.press('4', 'Mod+ArrowRight', 'Mod+ArrowRight', 'Mod+ArrowRight')
  await app.press('Mod+ArrowDown', 'Mod+ArrowLeft', 'Mod+ArrowLeft', 'Mod+ArrowUp', 'F')
}

async function drawTheEighth(app: App) {
  await app.tool(bold('Select'))
  await app.click('E')
  await app.press('Mod+ArrowDown', '4', 'F')
}

/** Finds where the sections will lie. That takes a save, which the pictures must not show. */
async function rehearse(app: App) {
  await drawSevenSections(app)
  await app.savedLevel()
  await drawTheEighth(app)
  return app.savedLevel()
}

async function drawTheMap(app: App) {
  await drawSevenSections(app)
  await drawTheEighth(app)
  await clickLink(app, 'G', 'F')
  await app.press('2')
  await clickLink(app, 'E', 'H')
  await app
    .field(bold('At the start it is'))
    .selectOption({ label: bold('Closed door: no moving or shooting') })
  await shoot(app, 'first-map')
}

async function addHeroesAndEnemies(app: App) {
  await app.tool(bold('Start'))
  await app.click('A')
  await app.tool(bold('Enemy'))
  await app.click('D', 'E', 'F')
  await app.tool(bold('Select'))
  await app.press('Escape')
  await app.button(bold('Suggest targets from the walls')).click()
  await app.button(/^Accept all/).waitFor()
  await shoot(app, 'first-sight')
  await app.button(new RegExp(`^${bold('Accept all')}`)).click()
}

async function giveItAMission(app: App) {
  await app.tab(bold('Mission'))
  await app.enter(bold('Title'), 'The Locked Lift')
  await app.enter(bold('Round limit'), '10')
  await app.add(bold('Add an objective'), bold('Reach a section'))
  await app.enter(bold('Sections to reach'), 'H')
  await app.button(bold('Add a task')).click()
  await app.enter(bold('Section'), 'D')
  await app.page.locator('[data-problems]').getByText(/error/).waitFor()
  await app.button(bold('Add an event')).click()
  await app.add(bold('Add a condition'), bold('This task is complete'))
  await app.add(bold('Add an effect'), bold('Open or close a link'))
  await app.button(bold('Pick the link on the map')).click()
  await clickLink(app, 'E', 'H')
  await app.page.getByText(bold('No problems')).waitFor()
  await app.button(/^Bots win/).waitFor()
  await shoot(app, 'first-mission')
}

async function playIt(app: App) {
  await app.mode(bold('Play'))
  await app.press('F')
  await app.enter(bold('Seed'), '4')
  await app.button(bold('Start the game')).click()
  await app.click('B', 'B')
  await app.press('E')
  await app.hover('D')
  await shoot(app, 'first-play')
  await app.tool(bold('Let the bot play'))
  await app.page.getByRole('region', { name: 'Outcome' }).waitFor({ timeout: 120_000 })
}

async function tuneIt(app: App) {
  await app.mode(bold('Analyse'))
  await app.page.getByText(/^From 10,000 games/).waitFor({ timeout: 180_000 })
  await app.tab(bold('Tune'))
  await app.enter(bold('Target win rate, in %'), '60')
  await app.button(bold('Find changes')).click()
  await app.page.getByText('For a win rate of about').waitFor({ timeout: 600_000 })
  await shoot(app, 'first-tune')
  await app.button(bold('Apply')).first().click()
}

async function saveAndPrint(app: App, folder: string) {
  async function write(name: string, trigger: () => Promise<unknown>) {
    await app.saveFile(join(folder, name), trigger)
    await until(name, () => existsSync(join(folder, name)))
  }
  await write('lift.s47.json', () => app.button(bold('Save')).click())
  await app.button('Dismiss').first().click()
  await app.mode(bold('Print'))
  await app.page.getByRole('img', { name: 'Page 1' }).locator('canvas').last().waitFor()
  await shoot(app, 'first-print')
  await write('lift.pdf', () => app.button(bold('Export PDF…')).click())
  await app.button(bold('Table')).click()
  await app.page.getByRole('img', { name: 'Page 2' }).waitFor()
}

export async function followFirstLevel(app: App, folder: string) {
  app.aimAt(await withApp(rehearse))
  await poseWindow(app, 1280, 720)
  await drawTheMap(app)
  await addHeroesAndEnemies(app)
  await giveItAMission(app)
  await playIt(app)
  await tuneIt(app)
  await saveAndPrint(app, folder)

  const named = [...readFileSync(PAGE, 'utf8').matchAll(/\*\*(.+?)\*\*/gs)]
  const names = new Set(named.map(([, name]) => name!.replace(/\s+/g, ' ')))
  assert.deepEqual(names, used, `${PAGE} and this script name different controls.`)
}
