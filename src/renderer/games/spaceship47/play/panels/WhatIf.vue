<script setup lang="ts">
// Sets a roll's result after the event, and plays on from there.
import type { Roll } from '@shared/games/spaceship47/engine/events'
import type { RollSlot } from '@shared/games/spaceship47/play/rolls'
import { computed } from 'vue'
import { useGame } from '../game'

const props = defineProps<{ roll: Roll; slots: RollSlot[] }>()
const play = useGame()

const others = computed(() => {
  const place = props.slots.findIndex(({ roll }) => roll === props.roll)
  const [own, next] = props.slots.slice(place)
  // Where a grenade lands is a slot of its own, after its roll.
  return (next && !next.roll ? [own, next] : [own]).flatMap((slot) => {
    const present = play.timeline?.moments[slot.step]?.action?.rolls?.[slot.index]
    return slot.options
      .filter(({ entry }) => entry !== present)
      .map((option) => ({ ...option, slot }))
  })
})

function choose({ target }: Event) {
  const select = target as HTMLSelectElement
  const { slot, entry } = others.value[select.selectedIndex - 1]
  select.selectedIndex = 0
  play.forceRoll(slot, entry)
}
</script>

<template>
  <select :aria-label="`Change the result: ${others[0].slot.question}`" @change="choose">
    <option disabled selected>What if…</option>
    <option v-for="{ label } in others" :key="label">{{ label }}</option>
  </select>
</template>

<style scoped>
select {
  --control: 1.5rem;
  flex: none;
  width: auto;
  max-width: 5.6rem;
  padding-block: 0;
  border-color: var(--line);
  color: var(--text-soft);
}
</style>
