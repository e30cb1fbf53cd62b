import { randomUUID } from 'node:crypto'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { ChosenFiles } from '../../../src/main/files/chosen-files'
import { EarlierVersions } from '../../../src/main/files/earlier-versions'
import { persistenceRequests } from '../../../src/main/files/persistence-requests'
import { temporaryFolder } from '../../support/folder'
import { bytesOf } from '../../support/level'
import { pngHeader } from '../../support/pictures'

/** One run of the app, with a file chosen. */
function run({ folder = temporaryFolder(), ...limits } = {}) {
  const [files, path] = [new ChosenFiles(), join(folder, 'bay.s47.json')]
  const store = new EarlierVersions(join(folder, 'versions'), {
    ...{ perFile: 30, inAll: 100, bytes: 1e6 },
    ...limits,
  })
  const host = persistenceRequests(files, store, join(folder, 'unsaved'))
  const { handle } = files.grant(path)
  const save = async (...texts) => {
    for (const text of texts) await host.save(handle, bytesOf(text))
  }
  const kept = async (of = handle, form = 'whole') =>
    Promise.all(
      (await host.versions(of)).map(async ({ id }) => String(await host.readVersion(of, id, form))),
    )
  const stored = (name) => fs.readdirSync(join(folder, name))
  return { folder, path, files, store, host, handle, save, kept, stored }
}

describe('saving over a file', () => {
  test('is refused once another program has changed it, even to the same size and date', async () => {
    const { host, handle, path } = run()
    const put = (text) => (fs.writeFileSync(path, text), fs.utimesSync(path, 1000, 1000))
    put('mine')
    const stamp = await host.stampOf(handle)
    put('hers')
    expect(await host.saveOver(handle, bytesOf('next'), stamp)).toBe(false)
    expect(fs.readFileSync(path, 'utf8')).toBe('hers')
    put('mine')
    expect(await host.saveOver(handle, bytesOf('next'), stamp)).toBe(true)
    expect(fs.readFileSync(path, 'utf8')).toBe('next')
  })

  test('puts back one that is gone', async () => {
    const { host, handle, path } = run()
    expect(await host.stampOf(handle)).toBeUndefined()
    expect(await host.saveOver(handle, bytesOf('mine'), 'any')).toBe(true)
    expect(fs.readFileSync(path, 'utf8')).toBe('mine')
  })
})

describe('earlier versions', () => {
  test('are what was saved and what was saved over, each once, in the next run too', async () => {
    const { folder, path, save } = run()
    fs.writeFileSync(path, '// Шлюз')
    fs.utimesSync(path, 1000, 1000)
    await save('one', 'one')
    fs.writeFileSync(path, 'theirs')
    await save('two')
    const { host, handle, kept } = run({ folder })
    expect(await kept()).toEqual(['two', 'theirs', 'one', '// Шлюз'])
    const versions = await host.versions(handle)
    expect(versions.map(({ isCurrent }) => isCurrent)).toEqual([true, false, false, false])
    expect(versions[3].time).toBe(1_000_000)
  })

  test('store a picture once, for as long as any of them has it', async () => {
    const { save, kept, stored, handle } = run({ perFile: 3, bytes: 70_000 })
    const texts = ['а', 'б', 'в'].map((title) => `{"${title}": "${pngHeader(9, 9, 40_000)}"}`)
    await save(...texts)
    expect(await kept()).toEqual(texts.toReversed())
    expect((await kept(handle, 'preview'))[0].length).toBeLessThan(200)
    expect(stored('versions')).toHaveLength(4)
    await save('x', 'y', 'z')
    expect(stored('versions')).toHaveLength(3)
  })

  test.each([{ perFile: 2 }, { inAll: 2 }, { bytes: 8 }])(
    'lose the oldest past %o',
    async (limit) => {
      const { save, kept, stored } = run(limit)
      await save('one', 'two', 'six', 'ten')
      expect([await kept(), stored('versions').length]).toEqual([['ten', 'six'], 2])
    },
  )

  test('belong to one file, and follow it when it is renamed', async () => {
    const { folder, path, files, store, host, handle, save, kept } = run()
    const other = files.grant(join(folder, 'other.s47.json')).handle
    await save('one', 'two')
    const [{ id }] = await host.versions(handle)
    await expect(host.readVersion(other, id, 'whole')).rejects.toThrow('no longer kept')
    fs.renameSync(path, files.pathOf(other))
    await store.move(path, files.pathOf(other))
    expect([await kept(), await kept(other)]).toEqual([[], ['two', 'one']])
  })

  test('that cannot be kept do not stop a save', async () => {
    const { folder, path, save } = run()
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
    onTestFinished(() => logged.mockRestore())
    fs.writeFileSync(join(folder, 'versions'), 'in the way')
    await save('one')
    expect(fs.readFileSync(path, 'utf8')).toBe('one')
    expect(logged).toHaveBeenCalled()
  })
})

describe('drafts', () => {
  const draft = { kind: 'level', title: 'Bay', text: '{}' }

  test('lead back to their file in the next run, and a damaged one hides no other', async () => {
    const { folder, path, host, handle } = run()
    const [id, damaged] = [randomUUID(), randomUUID()]
    await host.keepDraft(id, { ...draft, file: { handle, name: 'bay.s47.json', stamp: 'a1' } })
    await host.keepDraft(damaged, draft)
    fs.writeFileSync(join(folder, 'unsaved', damaged, 'draft.json'), '{')
    const next = run({ folder })
    const found = await next.host.drafts()
    expect(found).toMatchObject([{ ...draft, id, file: { stamp: 'a1' } }])
    expect(next.files.pathOf(found[0].file.handle)).toBe(path)
  })

  test('keep only their latest picture, and leave nothing once dropped', async () => {
    const { host, stored } = run()
    const [id, first, second] = [randomUUID(), randomUUID(), randomUUID()]
    await host.keepDraft(id, { ...draft, pictureId: first }, 'first')
    await host.keepDraft(id, { ...draft, pictureId: second }, 'second')
    await host.keepDraft(id, { ...draft, pictureId: second })
    expect(await host.draftPicture(id, first)).toBeUndefined()
    expect(await host.draftPicture(id, second)).toBe('second')
    await host.dropDraft(id)
    expect(stored('unsaved')).toEqual([])
  })
})
