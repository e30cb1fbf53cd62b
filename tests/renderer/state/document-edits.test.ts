import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { unique } from '@shared/base/lists'
import { EditError } from '@shared/format/edits'
import { removeItems } from '@shared/games/spaceship47/edits/names'
import { formatOf } from '@shared/games/spaceship47/model/format-2'
import { namesOf } from '@shared/games/spaceship47/model/references'
import fc from 'fast-check'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { arbitraryLevel } from '../../support/generated/arbitrary-level'
import { dangling, reopened, sectionItems } from '../../support/editing'
import { levelOf } from '../../support/level'
import { randomEdits } from '../../support/generated/random-edits'
import { freshStores } from '../../support/stores'

const UNIQUE = ['section', 'link', 'creature', 'weapon', 'enemyType', 'task', 'tracker'] as const

beforeAll(() => void vi.stubGlobal('window', { setTimeout: () => 0 }))
afterAll(() => void vi.unstubAllGlobals())

function opened(level) {
  freshStores()
  const document = useDocument()
  document.load(level)
  return document
}

test('delete leaves nothing dangling, says what else went, and one undo restores all', () => {
  const before = levelOf({ enemies: { Guard: { section: 'C' } } })
  const document = opened(before)
  document.remove('C', (level) => removeItems(level, sectionItems('C')))
  expect(dangling(document.level)).toEqual([])
  expect(useNotices().passing.text).toBe('Deleted C, and with it Guard and the link B–C.')
  document.undo()
  expect(document.level).toBe(before)
})

test('random edits, undos and redos leave nothing dangling, and a level that reopens equal', () => {
  const effective = new Set<string>()
  const rolls = fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat())))
  fc.assert(
    fc.property(
      fc.noShrink(arbitraryLevel),
      fc.noShrink(arbitraryLevel),
      rolls,
      (first, other, stream) => {
        const roll = (below: number) => stream.next().value % below
        const document = opened(first)
        const history = [first]
        let at = 0

        function edit() {
          const edits = Object.entries(randomEdits(document.level, other, roll))
          const [name, change] = edits[roll(edits.length)]
          try {
            document.edit(name, change)
          } catch (error) {
            if (!(error instanceof EditError)) throw error
            return
          }
          const { level } = document
          if (level === history[at]) return
          expect(level, `${name} made an empty undo step`).not.toEqual(history[at])
          expect(dangling(level), name).toEqual([])
          for (const names of UNIQUE.map((kind) => namesOf(level, kind)))
            expect(names, name).toEqual(unique(names))
          history.splice(++at, Infinity, level)
          effective.add(name)
        }

        for (let step = 0; step < 40; step++) {
          const choice = roll(8)
          if (choice === 0) {
            document.undo()
            at = Math.max(0, at - 1)
          } else if (choice === 1) {
            document.redo()
            at = Math.min(history.length - 1, at + 1)
          } else edit()
          expect(document.level).toBe(history[at])
        }
        const format = formatOf(document.level)
        expect(reopened(document.level)).toStrictEqual({ ...document.level, format })
        while (document.undoLabel) document.undo()
        expect(document.level).toBe(first)
      },
    ),
    { seed: 47, numRuns: 60 },
  )
  expect(effective).toEqual(new Set(Object.keys(randomEdits(levelOf(), levelOf(), () => 0))))
})
