<script setup lang="ts">
// Sets a roll's result after the event, and plays on from there.
import { entriesAt, type RollSlot } from '@shared/games/spaceship47/play/rolls'
import { computed } from 'vue'
import { useGame } from '../game'

/** Where a grenade lands is a slot of its own, after its roll. */
const props = defineProps<{ slots: RollSlot[] }>()
const play = useGame()

const others = computed(() =>
  props.slots.flatMap((slot) => {
    const present =
      play.timeline?.moments[slot.step] && entriesAt(play.timeline, slot.step)[slot.index]
    return slot.options
      .filter(({ entry }) => entry !== present)
      .map((option) => ({ ...option, slot }))
  }),
)

function choose({ target }: Event) {
  const select = target as HTMLSelectElement
  const { slot, entry } = others.value[select.selectedIndex - 1]
  select.selectedIndex = 0
  play.forceRoll(slot, entry)
}
</script>

<template>
  <select :aria-label="`Change the result: ${slots[0].question}`" @change="choose">
    <option disabled selected>What if…</option>
    <option v-for="({ label }, index) in others" :key="index">{{ label }}</option>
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
