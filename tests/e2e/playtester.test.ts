import { readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, it } from 'vitest'
import { s47 } from '../support/command'
import { levelOf } from '../support/level'
import { startApp } from './support/app'
import { violations } from './support/axe'
import { openAsPlaytester } from './support/playtester'

const CORRIDOR = {
  ...levelOf({
    map: 'A-B-C',
    enemies: { Lurker: { section: 'A', reserve: true } },
    trackers: { Doom: { perRound: 1 } },
    objectives: [{ kind: 'reach', sections: ['C'] }],
    events: [
      { name: 'Lights', when: { round: 8 }, then: [{ say: 'They flicker.' }] },
      {
        name: 'Ambush',
        secret: true,
        when: { tracker: { name: 'Doom', atLeast: 9 } },
        then: [{ spawn: 'Lurker' }],
      },
    ],
  }),
  title: 'Corridor',
}

const text = (user) => user.page.locator('#app').innerText()
const log = (user) => user.page.getByRole('log').innerText()
const moveTo = (user, section) =>
  user.page
    .getByRole('list', { name: 'Choices' })
    .getByText(new RegExp(`\\b${section}\\b`))
    .click()
const save = (user, path) =>
  user.saveFile(path, () => user.button('Save the game to send back').last().click())

async function addNote(tester, note) {
  await tester.button('Add a note').click()
  await tester.page.keyboard.insertText(note)
  await tester.press('Escape')
}

const warnsOnLeaving = ({ page }) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })))

describe('a playtester’s page', () => {
  it('goes out from the app, and comes back as a game to step through', async () => {
    const app = await startApp()
    const [page, game] = ['out.html', 'back.game.json'].map((name) => join(app.folder, name))
    await app.openLevel(CORRIDOR)
    expect(await app.saveFile(page, () => app.menu('export-playtest'))).toMatch(/Corridor\.html$/)
    await expect.poll(app.notice).toContain('Send that one file')

    const tester = await openAsPlaytester(page)
    await tester.field('Colours').selectOption('dark')
    expect(await tester.page.locator('html').getAttribute('data-theme')).toBe('dark')
    expect(await violations(tester)).toEqual([])
    await tester.button('Play').click()
    await tester.button('Rules').click()
    expect(await text(tester)).toContain('They flicker.')
    expect(await text(tester)).not.toMatch(/Ambush|Lurker|Doom|Seed/)
    expect(await violations(tester)).toEqual([])
    await tester.button('Close').click()

    await tester.button('Start the game').click()
    // The second half of a double-click must not press what has taken the button's place.
    await tester.button('End the Movement phase').hover()
    await tester.page.mouse.down({ clickCount: 2 })
    await tester.page.mouse.up({ clickCount: 2 })
    expect(await text(tester)).toContain('Round 1: Movement phase')
    expect(await warnsOnLeaving(tester)).toBe(false)
    await moveTo(tester, 'B')
    await addNote(tester, 'Too quiet.\nWhere is everyone?')
    await tester.press('E')
    await moveTo(tester, 'C')
    expect(await text(tester)).toContain('The Heroes win')
    expect(await text(tester)).not.toMatch(/Doom|What if|Events|enemies do|editing/)
    expect(await violations(tester)).toEqual([])
    expect(await warnsOnLeaving(tester)).toBe(true)
    expect(await save(tester, game)).toBe('Corridor.game.json')
    expect(await warnsOnLeaving(tester)).toBe(false)

    await app.openFile(game, () => app.menu('game-open'))
    await expect.poll(() => text(app)).toContain('The Heroes win')
    await app.tab('Notes (1)')
    await app.page.getByRole('button', { name: 'Too quiet.' }).click()
    await app.tab('Log')
    expect(await log(app)).toContain('Too quiet.\nWhere is everyone?')
    expect(await log(app)).not.toContain('Round 2')
    await app.button('Step back').click()
    expect(await log(app)).toBe('Round 1')
    await app.button('Step forward').click()
    await app.button('Step forward').click()
    expect(await log(app)).toContain('Round 2')

    await app.menu('close-level')
    await app.openFile(game, () => app.menu('game-open'))
    await expect.poll(() => log(app)).toContain('Too quiet.')
  })

  it('plays a campaign in order, keeps it over a reload, and reopens a game on its own level', async () => {
    const { folder } = s47('export both.json --out both.html', {
      'both.json': { format: 1, title: 'Both', levels: ['one.json', 'two.json'] },
      'one.json': { ...CORRIDOR, title: 'One', start: ['B'] },
      'two.json': { ...CORRIDOR, title: 'Two' },
    })
    const tester = await openAsPlaytester(join(folder, 'both.html'), { stores: true })
    await tester.button('Play level 1').click()
    await tester.button('Start the game').click()
    await moveTo(tester, 'C')
    await tester.button('Next level').click()
    expect(await tester.answer('Cancel')).toBe('Save this game to send back?')
    await tester.button('Next level').click()
    const game = join(folder, 'first.game.json')
    expect(await tester.saveFile(game, () => tester.answer('Save'))).toBe('One.game.json')
    await expect.poll(() => text(tester)).toContain('Level 2 of 2')

    await tester.button('Start the game').click()
    await moveTo(tester, 'B')
    await addNote(tester, 'A wrong turn')
    await tester.button('Undo').click()
    await tester.button('Stay').click()
    tester.page.on('dialog', (warning) => warning.accept())
    await tester.page.reload()
    await tester.button('Back to the game').click()
    await tester.tab('Notes (1)')
    expect(await text(tester)).toMatch(/^Two[^]*from an abandoned line\s+A wrong turn/)
    await tester.button('New game').click()
    expect(await tester.answer('Don’t Save')).toBe('Save this game and its notes to send back?')

    await tester.button('Welcome page').click()
    expect(await text(tester)).toMatch(/Play level 2[^]*1\. One\s+Won\s+2\. Two/)
    const open = (path) => tester.openFile(path, () => tester.button('Open a saved game…').click())
    await open(resolve('scenarios/games/cargo-bay.game.json'))
    await expect.poll(tester.notice).toContain('played on another level')
    await open(game)
    await expect.poll(() => text(tester)).toMatch(/^One[^]*The Heroes win/)
    expect(await warnsOnLeaving(tester)).toBe(false)
  })

  it('shows every text as text, and runs no script but its own', async () => {
    const odd = (name) =>
      `${name}</script><!--<script>$&$'\u2028<img src=x onerror=alert(1)>{{1}}&lt;`
    const level = JSON.parse(
      JSON.stringify({
        ...levelOf({
          map: 'A-B-C',
          enemies: { Foe: { section: 'C' } },
          tasks: { Hack: { section: 'A' } },
          trackers: { Clock: { limit: 9, perRound: 1 } },
          objectives: [{ kind: 'reach', sections: ['C'] }],
          events: [{ name: 'Hello', when: { round: 1 }, then: [{ say: 'Said' }] }],
        }),
        title: 'Title',
        briefing: 'Briefing',
      }),
      (key, value) =>
        ['title', 'briefing', 'name', 'type', 'say'].includes(key)
          ? odd(value)
          : key === 'weapons'
            ? value.map((it) => (it.name ? it : odd(it)))
            : value,
    )
    const { folder, err } = s47('export odd.json --out odd.html', { 'odd.json': level })
    expect(err).toBe('')
    const tester = await openAsPlaytester(join(folder, 'odd.html'))
    async function mustShow(...names) {
      const shown = await tester.page.locator('#app').textContent()
      for (const name of names) expect(shown).toContain(odd(name))
      expect(await tester.page.locator('img, #app script').count()).toBe(0)
    }
    await mustShow('Title', 'Briefing')
    await tester.button('Play').click()
    await tester.button('Start the game').click()
    await addNote(tester, odd('Note'))
    await mustShow('Ines', 'Clock', 'Hello', 'Said', 'Note')
    await save(tester, join(folder, 'odd.game.json'))
    const saved = JSON.parse(readFileSync(join(folder, 'odd.game.json'), 'utf8'))
    expect([saved.level.title, saved.note]).toEqual([odd('Title'), odd('Note')])
    await tester.button('Rules').click()
    await mustShow('Foe', 'Hack')

    const marked = join(folder, 'marked.html')
    const page = readFileSync(join(folder, 'odd.html'), 'utf8')
    writeFileSync(marked, page.replace('<body>', '<body><script>window.ran = true</script>'))
    const other = await openAsPlaytester(marked)
    expect(await other.page.evaluate('window.ran')).toBeUndefined()
    expect(other.errors.splice(0)).toEqual([expect.stringContaining('Content Security Policy')])
  })
})
