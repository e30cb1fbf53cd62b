<script setup lang="ts">
import { TriangleAlert, Type } from '@lucide/vue'
import LookSwitch from '@renderer/features/edit/panels/LookSwitch.vue'
import CheckInput from '@renderer/ui/CheckInput.vue'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import TextInput from '@renderer/ui/TextInput.vue'
import { asOptions } from '@renderer/ui/options'
import { capitalised, counted } from '@shared/base/text'
import { EditError } from '@shared/format/edits'
import { ADDRESS_ADVICE, isFolderAddress } from '@shared/host/tabletop'
import { LOOKS } from '@shared/map/schema'
import { fontWarnings } from '@shared/print/export'
import { PAPERS, type Paper } from '@shared/print/paper'
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { usePrint } from './print'
import { ARRANGEMENTS, RESOLUTIONS, type Arrangement, type Switch } from './print-options'

const ORIENTATION_NAMES = { auto: 'To suit the map', portrait: 'Upright', landscape: 'On its side' }
const CAMPAIGN_LOOKS = asOptions(['own', ...LOOKS] as const, (look) =>
  look === 'own' ? 'Each level’s own' : capitalised(look),
)

const print = usePrint()
const { options } = print
const papers = asOptions(Object.keys(PAPERS) as Paper[], (paper) => PAPERS[paper].name)
const resolutions = asOptions(
  RESOLUTIONS.toSorted((a, b) => a - b),
  (dpi) => `${dpi} dots an inch`,
)
const arrangements = computed(() =>
  (Object.keys(ARRANGEMENTS) as Arrangement[]).filter((it) => it !== 'map' || !print.isOfCampaign),
)
const isOnPaper = computed(() => print.arrangement !== 'map')
const hasMap = computed(() => print.arrangement !== 'cards')
const hasText = computed(() => isOnPaper.value && hasMap.value)

/** Those that the layout has a use for. */
const offered = (all: [option: Switch, label: string, isOffered: boolean][]) =>
  all.filter(([, , isOffered]) => isOffered)
const switches = computed(() => {
  const { secrets = '' } = print.names
  return offered([
    ['lowInk', 'Low ink, in black and white', true],
    ['background', 'Background picture', hasMap.value && print.holds.background],
    ['cleanBoard', 'Clean board, with no pieces on it', !isOnPaper.value],
    ['largePrint', 'Large print', isOnPaper.value],
    [
      'secretsApart',
      `${capitalised(secrets)} on a page of their own`,
      hasText.value && print.holds.secrets,
    ],
    ['revision', 'Revision mark, to tell printouts apart', isOnPaper.value],
  ])
})
const extras = computed(() =>
  offered([
    ['tokens', `${capitalised(print.names.tokens)} to cut out`, true],
    ['standees', 'Standees to fold', true],
    ['heroCards', capitalised(print.names.cards), hasMap.value],
    ['rules', 'Rules reference', true],
  ]),
)

function takeAddress(typed: string): void {
  const text = typed.trim()
  if (text && !isFolderAddress(text)) throw new EditError(ADDRESS_ADVICE)
  print.address = text
}

const ofFonts = computedAsync(() => fontWarnings(print.printout.pages, print.font?.bytes), [])
</script>

<template>
  <aside class="side-panel" aria-label="Print options">
    <div class="panel-body stack">
      <div class="layouts row wrap" role="group" aria-label="Layout">
        <button
          v-for="each in arrangements"
          :key="each"
          :aria-pressed="print.arrangement === each"
          @click="print.arrangement = each"
        >
          {{ ARRANGEMENTS[each].name }}
        </button>
      </div>
      <p class="soft">{{ ARRANGEMENTS[print.arrangement].meaning }}</p>
      <div v-if="isOnPaper" class="columns">
        <ChoiceInput v-model:value="options.paper" label="Paper" :options="papers" />
        <ChoiceInput
          v-if="hasMap"
          v-model:value="options.orientation"
          class="wide"
          label="Orientation"
          :options="ORIENTATION_NAMES"
        />
      </div>
      <p
        v-for="warning in [...print.printout.warnings, ...ofFonts]"
        :key="warning"
        class="warning row"
      >
        <TriangleAlert class="caution" /> <span class="grow">{{ warning }}</span>
      </p>
      <button v-if="print.printout.isMapTooSmall" @click="print.options.arrangement = 'table'">
        Print it at table size
      </button>
      <button v-if="ofFonts.length > 0" @click="print.chooseFont">
        <Type /> Choose a font file…
      </button>
      <p v-if="print.font" class="row">
        <span class="grow">Extra font: {{ print.font.name }}</span>
        <IconButton label="Remove the extra font" @click="print.font = undefined" />
      </p>
      <ChoiceInput
        v-if="print.isOfCampaign"
        label="Look"
        :value="print.campaignLook ?? 'own'"
        :options="CAMPAIGN_LOOKS"
        @update:value="print.campaignLook = $event === 'own' ? undefined : $event"
      />
      <LookSwitch v-else />
      <div class="stack tight">
        <CheckInput
          v-for="[option, label] in switches"
          :key="option"
          v-model:value="options[option]"
          :label
        />
      </div>
      <section v-if="isOnPaper" class="group stack tight">
        <h2>Extra pages</h2>
        <CheckInput
          v-for="[option, label] in extras"
          :key="option"
          v-model:value="options[option]"
          :label
        />
      </section>
      <section class="group stack tight" data-region>
        <h2>To play on a screen</h2>
        <CommandButton command="export-playtest" />
        <template v-if="!print.isOfCampaign">
          <CommandButton command="export-tabletop" />
          <details :open="!!print.address || undefined">
            <summary class="soft">Where Tabletop Simulator finds the pictures</summary>
            <TextInput
              label="Address of their folder"
              :value="print.address"
              :take="takeAddress"
              placeholder="Beside the save"
              hint="Give a web address if you will upload them for other players."
            />
          </details>
        </template>
      </section>
      <section class="group stack tight">
        <h2>As pictures</h2>
        <ChoiceInput
          v-model:value="options.dpi"
          label="Resolution of a PNG"
          :options="resolutions"
        />
        <div class="columns">
          <CommandButton command="export-png" />
          <CommandButton command="export-svg" />
        </div>
      </section>
    </div>
    <footer class="stack tight">
      <p class="soft" role="status">
        <template v-if="print.isBusy">Preparing the pages…</template>
        <template v-else-if="isOnPaper && !print.printout.fault">
          {{ counted(print.printout.pages.length, 'page') }}.
          <template v-if="print.arrangement === 'table' || !hasMap"
            >Print at 100%, not “fit to page”.</template
          >
        </template>
      </p>
      <div class="row wrap">
        <CommandButton command="export-pdf" class="primary" />
        <CommandButton command="print" />
      </div>
    </footer>
  </aside>
</template>

<style scoped>
h2 {
  font-size: 0.875rem;
}

.layouts > button {
  flex: 1 1 auto;
  padding-inline: 0.3rem;
}

details[open] > summary {
  margin-bottom: 0.4rem;
}

.warning {
  align-items: flex-start;
}

footer {
  padding: calc(var(--inset) - 0.3rem) var(--inset) var(--inset);
  border-top: 1px solid var(--line);
}

footer button {
  flex: auto;
  padding-inline: 0.2rem;
}
</style>
