import { useProgress } from '@renderer/features/campaign/progress'
import { useFiles } from '@renderer/persistence/files'
import { encoded } from '@renderer/persistence/savable'
import { useCampaign } from '@renderer/state/campaign'
import { useHost, useRulesets } from '@renderer/state/provided'
import { unique } from '@shared/base/text'
import { writeEach } from '@shared/campaign/write-each'
import { FileError } from '@shared/format/file-error'
import { applyDifferences } from '@shared/games/spaceship47/edits/apply-differences'
import { differences, type Difference } from '@shared/games/spaceship47/edits/differences'
import { RULESET, type Level } from '@shared/games/spaceship47/model/schema'
import { writeLevel } from '@shared/level/level-file'
import type { AnyLevel } from '@shared/level/ruleset'
import { computed, shallowRef } from 'vue'
import { useSpaceship47 } from '../../document'

const KINDS = {
  heroes: 'Hero',
  weapons: 'weapon',
  powers: 'power',
  statuses: 'status',
  enemyTypes: 'enemy type',
}

const own = (level?: AnyLevel) => (level?.ruleset === RULESET ? (level as Level) : undefined)

const subjectOf = ({ list, name }: Difference) => `${name} (${KINDS[list]})`

/** What the open level would change in the campaign's others, and the designer's choice of it. */
export function applyPlan() {
  const [campaign, doc] = [useCampaign(), useSpaceship47()]
  const [files, { visit }] = [useFiles(), useProgress()]
  const rulesets = useRulesets()
  const source = doc.level
  const others = campaign.entries
    .filter(({ file }) => file?.handle !== files.file?.handle)
    .filter(
      ({ file }, at, all) => !file || all.findIndex((it) => it.file?.handle === file.handle) === at,
    )
    .map((entry) => ({ ...entry, level: own(entry.level) }))
    .map((entry) => ({ ...entry, found: entry.level ? differences(source, entry.level) : [] }))
  const subjects = unique(others.flatMap(({ found }) => found.map(subjectOf)))

  // Levels may differ on purpose, so what was just edited is chosen ahead of the rest.
  const asOpened = visit?.opened === doc.opened ? own(visit.level) : undefined
  const edits = asOpened ? differences(source, asOpened) : []
  const edited = subjects.filter((subject) => edits.some((it) => subjectOf(it) === subject))
  const chosen = shallowRef(edited.length > 0 ? edited : subjects)
  const unticked = shallowRef<Difference[]>([])

  const levels = computed(() =>
    others.map((entry) => {
      const shown = entry.found.filter((it) => chosen.value.includes(subjectOf(it)))
      const ticked = shown.filter((it) => !it.obstacle && !unticked.value.includes(it))
      const result = ticked.length > 0 ? applyDifferences(source, entry.level!, ticked) : undefined
      return { ...entry, shown, ticked, result }
    }),
  )
  const changing = computed(() => levels.value.filter(({ result }) => result))

  const apply = () =>
    writeEach(
      changing.value.map(({ path, level, result }) => ({
        path,
        async write() {
          const now = await campaign.read(path)
          if (writeLevel(rulesets, now.level) !== writeLevel(rulesets, level!))
            throw new FileError(path, 'Something else has changed it in the meantime.')
          await useHost().save(now.file!.handle, encoded(writeLevel(rulesets, result!.level)))
        },
      })),
    )

  return { subjects, chosen, unticked, levels, changing, apply }
}
