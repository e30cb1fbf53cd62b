import { readLevel } from '@shared/level/level-file'
import { RULESETS } from '@shared/registry/rulesets'
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { designerAt } from './designer'
import { until, type Shell } from './shell'

export const levelIn = (path: string) => readLevel(RULESETS, readFileSync(path), path).level

const example = (title: string) =>
  readdirSync('scenarios', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.s47.json'))
    .map((name) => join('scenarios', name))
    .find((path) => JSON.parse(readFileSync(path, 'utf8')).title === title)

/** Works a real window. Sections are looked for where the level last opened or saved has them. */
export function designerInWindow(shell: Shell, folder: string) {
  let level
  const designer = designerAt(shell, () => level)
  return {
    ...designer,
    aimAt: (known) => void (level = known),
    section: (id: string) => level.map.sections.find((section) => section.id === id),

    async openExample(title = 'Cargo Bay') {
      level = levelIn(example(title))
      await designer.openExample(title)
      return level
    },

    async openLevelFile(path: string) {
      level = levelIn(path)
      await shell.openFile(path, () => shell.menu('open'))
      await shell.page.getByRole('heading', { level: 1, name: level.title, exact: true }).waitFor()
      return level
    },

    /** The level as it stands, by way of Save As. */
    async savedLevel() {
      const path = join(folder, 'as it stands.s47.json')
      rmSync(path, { force: true })
      await shell.saveFile(path, () => shell.menu('save-as'))
      await until(
        'the save',
        async () => existsSync(path) && !(await shell.page.title()).includes('•'),
      )
      return (level = levelIn(path))
    },
  }
}
