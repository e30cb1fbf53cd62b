import { faded } from '@renderer/canvas/highlights'
import { sectionAt } from '@renderer/canvas/hit'
import type { Pointer } from '@renderer/canvas/surface'
import { markSection } from '@renderer/features/edit/marks'
import type { Shape } from '@shared/drawing/shapes'
import { drawToken, tokenLabels } from '@shared/drawing/token'
import { addEnemyType } from '@shared/games/spaceship47/edits/add'
import { nextEnemyName, placeEnemy } from '@shared/games/spaceship47/edits/creatures'
import { ENEMY_TYPES } from '@shared/games/spaceship47/model/presets'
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

  function place(section: string): void {
    const type = chosen.value
    const isPreset = presets.value.includes(type)
    doc.edit('Place enemy', (level) =>
      placeEnemy(isPreset ? addEnemyType(level, type) : level, type.name, section),
    )
  }

  function ghost(pointer: Pointer): Shape[] {
    const name = nextEnemyName(doc.level, chosen.value.name)
    const token = drawToken({ side: 'enemy', label: tokenLabels([name]).get(name)! }, pointer.point)
    return [...markSection(sectionAt(pointer)), ...faded(token.shapes)]
  }

  return { own, presets, chosen, chosenName, place, ghost }
})
