import { useEditor } from '@renderer/features/edit/editor'
import { NEW_SYSTEMS } from '@shared/games/smuggler/edits/systems'
import type { Hazard, SystemType } from '@shared/games/smuggler/model/terms'
import { defineStore } from 'pinia'
import { computed, ref } from 'vue'

export const TIPS: Record<SystemType | Hazard, string> = {
  metropolitan: 'A busy port, with the best trade and the most patrols.',
  settled: 'A small port.',
  wilderness: 'No spaceport, and little trade.',
  crime: 'A port where contraband is easier to find.',
  'asteroid-belt': 'A ship that flies through it rolls Piloting, or takes damage.',
  'black-holes': 'A ship that flies through makes a Safe, Intense or Foolhardy run.',
}

/** The kind of system that the next click adds. */
export const usePlacing = defineStore('smuggler-placing', () => {
  const editor = useEditor()
  const planet = ref<SystemType | Hazard>('settled')
  const hazard = ref<SystemType | Hazard>('asteroid-belt')
  const inHand = () => (editor.toolId === 'hazard' ? hazard : planet)
  const kind = computed({
    get: () => inHand().value,
    set: (value) => (inHand().value = value),
  })
  return { kind, fields: computed(() => NEW_SYSTEMS[kind.value]) }
})
