import { faded } from '@renderer/canvas/highlights'
import { sectionAt } from '@renderer/canvas/hit'
import type { Pointer } from '@renderer/canvas/surface'
import { markSection } from '@renderer/features/edit/marks'
import type { Shape } from '@shared/drawing/shapes'
import { drawToken } from '@shared/drawing/token'
import { tokensOf } from '@shared/games/spaceship47/drawing/tokens'
import { addEnemyType } from '@shared/games/spaceship47/edits/add'
import { nextEnemyName, placeEnemy } from '@shared/games/spaceship47/edits/creatures'
import { ENEMY_TYPES } from '@shared/games/spaceship47/model/presets'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { useSpaceship47 } from '../document'

/** The enemy types that can be placed: the level's own, then the presets that it lacks. */
export const useEnemyPalette = defineStore('enemy-palette', () => {
  const doc = useSpaceship47()
  const chosenName = ref('')
  const own = computed(() => doc.level.enemyTypes)
  const presets = computed(() =>
    ENEMY_TYPES.filter(({ name }) => !own.value.some((it) => it.name === name)),
  )
  const chosen = computed(() => {
    const types = [...own.value, ...presets.value]
    return types.find(({ name }) => name === chosenName.value) ?? types[0]
  })

  /** Each type as it looks, or would look if it were added. */
  const tokens = computed(() => {
    const ready = presets.value.map((type) => {
      const { types } = tokensOf({ ...addEnemyType(doc.level, type), enemies: [] })
      return [type.name, types.get(type.name)!] as const
    })
    return new Map([...ready, ...tokensOf(doc.level).types])
  })
  const next = computed(() => {
    const type = chosen.value.name
    const name = nextEnemyName(doc.level, type)
    const enemies = [...doc.level.enemies, { name, type, section: '' }]
    return tokensOf({ ...withChosen(doc.level), enemies }).creatures.get(name)!
  })

  // The choice follows a renaming, and its undoing. A ready-made type may have the old name.
  watch(
    own,
    (types, before) => {
      const isChosen = ({ name }: { name: string }) => name === chosenName.value
      if (types.length === before.length && !types.some(isChosen))
        chosenName.value = types[before.findIndex(isChosen)]?.name ?? chosenName.value
    },
    { flush: 'sync' },
  )

  function withChosen(level: Level): Level {
    return presets.value.includes(chosen.value) ? addEnemyType(level, chosen.value) : level
  }

  function place(section: string): void {
    doc.edit('Place enemy', (level) => placeEnemy(withChosen(level), chosen.value.name, section))
  }

  function ghost(pointer: Pointer): Shape[] {
    const token = drawToken(next.value, pointer.point)
    return [...markSection(sectionAt(pointer)), ...faded(token.shapes)]
  }

  return { own, presets, chosen, chosenName, tokens, place, ghost }
})
