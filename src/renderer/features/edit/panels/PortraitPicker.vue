<script setup lang="ts">
// The token of the creature at `path`, as a button that opens its colours and portraits.
import { ImageUp, WandSparkles } from '@lucide/vue'
import TokenPicture from '@renderer/canvas/TokenPicture.vue'
import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { capitalised } from '@shared/base/text'
import { PORTRAIT_NAMES, portraitTitle } from '@shared/drawing/portraits/bundled'
import { COLOURS } from '@shared/drawing/portraits/colours'
import type { Appearance } from '@shared/drawing/portraits/fields'
import type { Token } from '@shared/drawing/token'
import { setField } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { DropdownMenu } from 'reka-ui/namespaced'
import { computed, ref } from 'vue'
import { chooseSmallPicture } from '../choose-picture'
import { changeField, useEntry } from '../fields/binding'

/** In pixels. A token prints sharply from this. */
const PICTURE_SIDE = 300
const COLUMNS = COLOURS.length
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
}

const props = defineProps<{ path: Path; token: Token }>()
const [entry, at] = useEntry<Appearance & { name: string }>(props)
const pointedAt = ref('')
const samples = computed(() => {
  const { side, colour } = props.token
  return PORTRAIT_NAMES.map((portrait) => ({ side, colour, portrait, label: '' }))
})

/** The arrows move about the grid, and then on through the lines below it. */
function step(event: KeyboardEvent) {
  const items = [
    ...(event.currentTarget as Element).querySelectorAll<HTMLElement>('[role^=menuitem]'),
  ]
  const [from, cells] = [
    items.indexOf(event.target as HTMLElement),
    COLUMNS + PORTRAIT_NAMES.length,
  ]
  if (!(event.key in STEPS) || from < 0 || from >= cells) return
  event.preventDefault()
  event.stopPropagation()
  items[Math.min(from + STEPS[event.key], cells)]?.focus()
}

async function choosePicture() {
  const [before, path] = [entry.value, at('portrait')]
  try {
    const chosen = await chooseSmallPicture(PICTURE_SIDE)
    if (chosen && entry.value === before) changeField('Change portrait', path, chosen.image)
  } catch (error) {
    useNotices().report(error)
  }
}

function clear() {
  useDocument().edit('Change portrait', (level) =>
    setField(setField(level, at('portrait'), undefined), at('colour'), undefined),
  )
}
</script>

<template>
  <DropdownMenu.Root :modal="false" @update:open="pointedAt = ''">
    <DropdownMenu.Trigger
      class="quiet portrait"
      :aria-label="`Portrait of ${entry.name}`"
      title="Choose a portrait and colour"
    >
      <TokenPicture :token />
    </DropdownMenu.Trigger>
    <DropdownMenu.Portal>
      <DropdownMenu.Content class="menu floating" align="start" :collision-padding="8">
        <div class="portrait-choices" @keydown.capture="step">
          <DropdownMenu.RadioGroup class="grid" aria-label="Colour" :model-value="token.colour">
            <DropdownMenu.RadioItem
              v-for="colour in COLOURS"
              :key="colour"
              class="menu-item"
              :value="colour"
              :aria-label="capitalised(colour)"
              :text-value="colour"
              @focus="pointedAt = capitalised(colour)"
              @select.prevent="changeField('Change colour', at('colour'), colour)"
            >
              <span class="swatch" :style="{ background: `var(--map-${colour}Face)` }" />
            </DropdownMenu.RadioItem>
          </DropdownMenu.RadioGroup>
          <p class="soft caption" aria-hidden="true">
            {{ pointedAt || 'Choose a colour and a portrait' }}
          </p>
          <DropdownMenu.RadioGroup class="grid" aria-label="Portrait" :model-value="token.portrait">
            <DropdownMenu.RadioItem
              v-for="sample in samples"
              :key="sample.portrait"
              class="menu-item"
              :value="sample.portrait"
              :aria-label="portraitTitle(sample.portrait)"
              :text-value="sample.portrait"
              @focus="pointedAt = portraitTitle(sample.portrait)"
              @select="changeField('Change portrait', at('portrait'), sample.portrait)"
            >
              <TokenPicture :token="sample" />
            </DropdownMenu.RadioItem>
          </DropdownMenu.RadioGroup>
          <DropdownMenu.Separator class="menu-rule" />
          <DropdownMenu.Item class="menu-item" @select="choosePicture"
            ><ImageUp /> Your own picture…</DropdownMenu.Item
          >
          <DropdownMenu.Item
            v-if="entry.portrait || entry.colour"
            class="menu-item"
            @select="clear"
          >
            <WandSparkles /> Back to automatic
          </DropdownMenu.Item>
        </div>
      </DropdownMenu.Content>
    </DropdownMenu.Portal>
  </DropdownMenu.Root>
</template>

<style scoped>
.portrait.portrait {
  --token: 3rem;
  flex: none;
  align-self: flex-end;
  padding: 0.1rem;
}

.grid {
  --token: 2.25rem;
  display: grid;
  grid-template-columns: repeat(10, auto);
}

.grid > * {
  justify-content: center;
  padding: 0.1rem;
}

.grid > [aria-checked='true'] {
  outline: 2px solid var(--text);
  outline-offset: -1px;
}

.swatch {
  width: 1.85rem;
  height: 1.85rem;
  margin: 0.2rem;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
}

.caption {
  padding: 0.2rem;
  text-align: center;
}
</style>
