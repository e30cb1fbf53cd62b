<script setup lang="ts">
import { Play } from '@lucide/vue'
import CheckInput from '@renderer/ui/CheckInput.vue'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import NumberInput from '@renderer/ui/NumberInput.vue'
import { asOptions } from '@renderer/ui/options'
import TextInput from '@renderer/ui/TextInput.vue'
import { RANGES } from '@shared/base/limits'
import { EditError, toggled } from '@shared/format/edits'
import { arrangementOf } from '@shared/games/spaceship47/engine/arrange'
import type { Game } from '@shared/games/spaceship47/engine/game'
import { COUNT } from '@shared/games/spaceship47/model/script-fields'
import { eventName } from '@shared/games/spaceship47/model/words'
import { computed, ref } from 'vue'
import { useArranging } from '../arranging'

const props = defineProps<{ game: Game }>()
const arranging = useArranging()
const position = computed(() => arrangementOf(props.game))
const level = computed(() => props.game.mission.level)

const present = computed(() => position.value.creatures!.filter(({ section }) => section))
const holder = ref<string>()
/** The one whose statuses are shown. */
const held = computed(
  () => present.value.find(({ name }) => name === holder.value) ?? present.value.at(0),
)

const idFor = (typed: string) =>
  props.game.mission.board.ids.find((id) => id.toUpperCase() === typed.toUpperCase()) ?? typed

const setSection = (creature: number, text: string) =>
  arranging.place(creature, text.trim() === '' ? undefined : idFor(text.trim()))

function setTerrain(name: string, text: string) {
  const sections = text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(idFor)
  arranging.change({ terrain: [{ name, sections }] })
}

function setHealth(creature: number, health: number) {
  const entry = position.value.creatures![creature]
  if (!entry.section && !props.game.mission.creatures[creature].reserve)
    throw new EditError('Give it a section first.')
  arranging.change({ creatures: [{ ...entry, health }] })
}
</script>

<template>
  <div class="panel-body stack">
    <h2>Play from here</h2>
    <p class="soft">
      Drag the pieces on the map, or type where they stand. The level is not changed.
    </p>
    <div class="columns">
      <NumberInput
        label="Round"
        :value="game.round"
        :range="{ ...COUNT, min: 1 }"
        :take="(round) => arranging.change({ round })"
      />
      <NumberInput
        v-for="{ name, value } in position.trackers"
        :key="name"
        :label="name"
        :value
        :range="COUNT"
        :take="(next) => arranging.change({ trackers: [{ name, value: next! }] })"
      />
    </div>
    <div class="pieces">
      <span /><span class="field-label">Section</span><span class="field-label">Health</span>
      <template
        v-for="({ name, section = '', health }, creature) in position.creatures"
        :key="name"
      >
        <span class="name">{{ name }}</span>
        <TextInput
          :label="`Section of ${name}`"
          hide-label
          :value="section"
          :placeholder="health > 0 ? 'Reserve' : 'Defeated'"
          :take="(text) => setSection(creature, text)"
        />
        <NumberInput
          :label="`Health of ${name}`"
          hide-label
          :value="health"
          :range="{ min: 0, max: game.mission.creatures[creature].health }"
          :take="(next) => setHealth(creature, next!)"
        />
      </template>
    </div>
    <details v-if="position.terrain">
      <summary>Terrain</summary>
      <div class="stack tight">
        <TextInput
          v-for="{ name, sections } in position.terrain"
          :key="name"
          :label="`Sections with ${name}`"
          :value="sections.join(', ')"
          placeholder="None"
          :take="(text) => setTerrain(name, text)"
        />
      </div>
    </details>
    <details v-if="level.statuses?.length">
      <summary>Statuses</summary>
      <div v-if="held" class="stack tight">
        <ChoiceInput
          :value="held.name"
          label="Whose"
          :options="asOptions(present.map(({ name }) => name))"
          @update:value="holder = $event"
        />
        <div class="columns">
          <NumberInput
            v-for="{ name, count } in held.statuses"
            :key="`${held.name} ${name}`"
            :label="name"
            :value="count"
            :range="RANGES.rate"
            :take="
              (next) =>
                arranging.change({ creatures: [{ ...held!, statuses: [{ name, count: next! }] }] })
            "
          />
        </div>
      </div>
    </details>
    <fieldset v-if="level.tasks.length > 0">
      <legend class="field-label">Tasks that are complete</legend>
      <CheckInput
        v-for="({ name }, task) in level.tasks"
        :key="name"
        :label="name"
        :value="game.done[task]"
        @update:value="arranging.change({ done: toggled(position.done, name) })"
      />
    </fieldset>
    <fieldset v-if="level.events.length > 0">
      <legend class="field-label">Events to skip. The others fire at once if they are due.</legend>
      <CheckInput
        v-for="(event, index) in level.events"
        :key="index"
        :label="eventName(event, index)"
        :value="game.fired[index]"
        @update:value="
          arranging.change({ fired: toggled(position.fired, eventName(event, index)) })
        "
      />
    </fieldset>
  </div>
  <div class="row wrap actions">
    <button @click="arranging.cancel">Cancel</button>
    <button class="primary" @click="arranging.finish"><Play /> Begin the round</button>
  </div>
</template>

<style scoped>
.pieces {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 5.5rem 4.5rem;
  gap: 0.25rem 0.4rem;
}

.name {
  padding-top: 0.35rem;
}

summary {
  padding-bottom: 0.25rem;
  cursor: pointer;
}

.actions {
  padding: calc(var(--inset) - 0.3rem) var(--inset);
  border-top: 1px solid var(--line);
}

.primary {
  flex: auto;
}

@container window (width < 52rem) {
  .pieces {
    grid-template-columns: 1fr 1fr;
  }

  .pieces > :nth-child(3n + 1) {
    grid-column: 1 / -1;
  }

  .actions .lucide {
    display: none;
  }
}
</style>
