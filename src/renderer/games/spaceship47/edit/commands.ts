import { FolderInput, ScanEye } from '@lucide/vue'
import { pixels } from '@renderer/canvas/highlights'
import { selectedLink } from '@renderer/features/edit/commands/part-commands'
import { changeField } from '@renderer/features/edit/fields/binding'
import { button, RADIUS } from '@renderer/features/edit/handles'
import { usePanel } from '@renderer/features/edit/panel'
import { useSelection } from '@renderer/features/edit/selection'
import type { Handle } from '@renderer/features/edit/tools/tool'
import type { Command } from '@renderer/state/command'
import { useHost, useRulesets } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { typedNumber } from '@shared/format/typed-number'
import { RANGES } from '@shared/base/limits'
import { EditError, setField } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { mustShareRuleset } from '@shared/level/clipboard'
import { readLevel } from '@shared/level/level-file'
import { sectionIndex } from '@shared/map/items'
import { LINK_STATES, type Link, type Section } from '@shared/map/schema'
import { useSpaceship47 } from '../document'
import { useEnemyPalette } from './enemy-palette'
import { useOpenings } from './openings'
import { overlayCommands } from './overlays/overlays'
import { useSight } from './overlays/sight'
import BorrowDialog from './panels/BorrowDialog.vue'
import { recipeCommands } from './recipes/recipe-commands'
import { changeStart } from './start'

/** Digits typed this soon after each other make one number. */
const MILLISECONDS_BETWEEN_DIGITS = 900
const STATE_LABELS = { open: 'Open Link', closed: 'Closed Door', blocked: 'Blocked Link' }

function setSpaces(level: Level, id: string, spaces: (now: number) => number): Level {
  const index = sectionIndex(level.map, id)
  const wanted = spaces(level.map.sections[index].spaces)
  const { min, max } = RANGES.spaces
  if (wanted < min || wanted > max)
    throw new EditError(`A section has from ${min} to ${max} spaces.`)
  return setField(level, ['map', 'sections', index, 'spaces'], wanted)
}

export function changeSpaces(by: number): void {
  const ids = [...useSelection().sections]
  useSpaceship47().edit('Change spaces', (level) =>
    ids.reduce((next, id) => setSpaces(next, id, (now) => now + by), level),
  )
}

function suggestTargets(): void {
  useSelection().clear()
  usePanel().show('map')
  useSight().isShown = true
}

async function borrow(): Promise<void> {
  const rulesets = useRulesets()
  const file = await useHost().open('level')
  if (!file) return
  const source = readLevel(rulesets, file.bytes, file.name).level
  mustShareRuleset(rulesets, source, useSpaceship47().level, file.name)
  useWindow().dialog = { is: BorrowDialog, props: { source } }
}

export function commands(): Command[] {
  const [doc, palette, selection] = [useSpaceship47(), useEnemyPalette(), useSelection()]
  const isSection = () => selection.section !== undefined
  const { isLink, link, changeLink } = selectedLink()

  let last: { digit: number; time: number; item: unknown; before: Level; after: Level } | undefined

  function typeDigit(digit: number): void {
    const { max } = isLink() ? RANGES.dice : RANGES.spaces
    const isRecent = last && performance.now() - last.time < MILLISECONDS_BETWEEN_DIGITS
    const first =
      isRecent && last!.item === selection.only && last!.after === doc.level ? last : undefined
    const continues = first && first.digit > 0 && first.digit * 10 + digit <= max
    if (continues && first.before !== first.after) doc.undo()
    const [number, before] = [continues ? first.digit * 10 + digit : digit, doc.level]
    if (isLink()) changeLink('Change difficulty', 'physique', number || undefined)
    else doc.edit('Change spaces', (level) => setSpaces(level, selection.section!, () => number))
    last = {
      digit: number,
      time: performance.now(),
      item: selection.only,
      before,
      after: doc.level,
    }
  }

  const digits = { label: 'Set spaces, or a link’s difficulty', keys: '0 to 9' }
  return [
    {
      id: 'space-add',
      label: 'Add a Space',
      keys: [']'],
      enabled: () => selection.sections.size > 0,
      run: () => changeSpaces(1),
    },
    {
      id: 'space-remove',
      label: 'Remove a Space',
      keys: ['['],
      enabled: () => selection.sections.size > 0,
      run: () => changeSpaces(-1),
    },
    {
      id: 'place-enemy',
      label: 'Place an Enemy Here',
      enabled: isSection,
      run: () => palette.place(selection.section!),
    },
    {
      id: 'start-here',
      label: 'The Heroes Start Here',
      enabled: isSection,
      checked: () => doc.level.start.includes(selection.section!),
      run: () => changeStart(selection.section!),
    },
    ...LINK_STATES.map((state) => ({
      id: `state-${state}`,
      label: STATE_LABELS[state],
      enabled: isLink,
      checked: () => (link()?.state ?? 'open') === state,
      run: () => changeLink('Change link', 'state', state === 'open' ? undefined : state),
    })),
    ...useOpenings().commands(),
    ...[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => ({
      id: `digit-${digit}`,
      label: digits.label,
      keys: [String(digit)],
      unlisted: digits,
      enabled: () => isLink() || isSection(),
      run: () => typeDigit(digit),
    })),
    {
      id: 'suggest-targets',
      label: 'Suggest Targets',
      icon: ScanEye,
      enabled: () => doc.level.map.sections.length > 1,
      run: suggestTargets,
    },
    { id: 'borrow', label: 'Add from Another Level…', icon: FolderInput, run: borrow },
    ...recipeCommands(),
    ...overlayCommands(),
  ]
}

function difficultyOf(text: string): number | undefined {
  const digits = text.replace(/[()]/g, '').trim()
  return /^0*$/.test(digits) ? undefined : typedNumber(digits, RANGES.dice)
}

export const difficultyField = ({ physique }: Link, path: Path) => ({
  label: 'Difficulty',
  value: String(physique ?? ''),
  take: (text: string) =>
    changeField('Change difficulty', [...path, 'physique'], difficultyOf(text)),
})

/** The buttons that add and remove a space. */
export function spaceHandles(section: Section): Handle[] {
  const across = [
    { x: -4, y: 0 },
    { x: 4, y: 0 },
  ]
  return [-1, 1].map((by): Handle => {
    // They keep their place as the card grows, so that they can be clicked again and again.
    // Below its middle, they are clear of its letter.
    const point = { x: section.x + by * 31, y: section.y + pixels(2.4 * RADIUS) }
    return {
      point,
      hint: by > 0 ? 'Add a space.' : 'Remove a space.',
      shapes: button(
        point,
        'good',
        across,
        ...(by > 0 ? [across.map(({ x }) => ({ x: 0, y: x }))] : []),
      ),
      press: () => ({ click: () => changeSpaces(by), repeats: true }),
    }
  })
}
