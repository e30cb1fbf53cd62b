<script setup lang="ts">
// A die's colour also shows in its shape: black is a square, white a circle and red a hexagon.
import { COLOUR_OF, type Die } from '@shared/base/dice/roll'
import { capitalised } from '@shared/base/text'
import type { Roll } from '@shared/games/spaceship47/engine/events'
import { rollText } from '@shared/games/spaceship47/play/log'
import { computed } from 'vue'

const props = defineProps<{ roll: Roll }>()

const deciding = computed((): Die | undefined => {
  const candidates = props.roll.throws
    .at(-1)
    ?.filter(({ colour }) => colour === COLOUR_OF[props.roll.result])
  return candidates?.toSorted((a, b) => b.face - a.face)[0]
})
</script>

<template>
  <span class="row wrap roll" role="img" :aria-label="rollText(roll)">
    <span class="soft">{{ capitalised(roll.attribute) }}</span>
    <span v-if="roll.throws.length === 0" class="soft">(result set by hand)</span>
    <template v-for="(dice, again) in roll.throws" :key="again">
      <span v-if="again > 0" class="soft">tie:</span>
      <span
        v-for="(die, index) in dice"
        :key="index"
        class="place"
        :class="{ deciding: die === deciding }"
        :title="`${capitalised(die.colour)} ${die.face}${die === deciding ? ', which decides' : ''}`"
      >
        <span class="die" :class="die.colour">{{ die.face }}</span>
      </span>
    </template>
  </span>
</template>

<style scoped>
.roll {
  gap: 0.1rem;
  margin: 0.1rem 0;
}

.soft {
  margin: 0 0.25rem 0 0;
}

.place {
  padding: 0.1rem;
  border: 2px solid transparent;
  border-radius: 0.5rem;
}

.deciding {
  border-color: var(--accent);
  background: var(--accent-soft);
}

.die {
  display: grid;
  place-content: center;
  min-width: 1.5rem;
  height: 1.5rem;
  color: #ffffff;
  font-size: var(--small);
  font-weight: 700;
}

.black {
  border: 1px solid #8b93a1;
  border-radius: 0.25rem;
  background: #15181d;
}

.white {
  border: 1.5px solid #15181d;
  border-radius: 50%;
  background: #ffffff;
  color: #15181d;
}

.red {
  min-width: 1.7rem;
  background: #c22a20;
  clip-path: polygon(25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%, 0 50%);
}
</style>
