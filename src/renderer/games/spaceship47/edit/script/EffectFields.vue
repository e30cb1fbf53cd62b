<script setup lang="ts">
// An effect's own fields, without the lists of effects within it.
import { useEntry } from '@renderer/features/edit/fields/binding'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import SectionsField from '@renderer/features/edit/fields/SectionsField.vue'
import TextField from '@renderer/features/edit/fields/TextField.vue'
import { asOptions } from '@renderer/ui/options'
import type { Path } from '@shared/format/path'
import type { EffectKind, Effects } from '@shared/games/spaceship47/model/effect-kinds'
import { useSpaceship47 } from '../../document'
import { nameOptions } from '../options'
import { heldAt } from '../rule-lists'
import ConditionField from './ConditionField.vue'
import { possibleGifts, reservesOf } from './effect-offers'
import HeldRules from './HeldRules.vue'
import LinkField from './LinkField.vue'
import RuleField from './RuleField.vue'
import RuleLine from './RuleLine.vue'
import WhomField from './WhomField.vue'

const STATES = { open: 'Open', closed: 'Closed', blocked: 'Blocked' }
const TEXTS = { say: 'Text', win: 'Why it is won', lose: 'Why it is lost' }

const props = defineProps<{ path: Path; kind: EffectKind }>()
const doc = useSpaceship47()
const [effect, at] = useEntry<Effects['status'] & Effects['place'] & Effects['clear']>(props)
</script>

<template>
  <TextField
    v-if="kind === 'say' || kind === 'win' || kind === 'lose'"
    :path="at(kind)"
    :label="TEXTS[kind]"
    :lines="2"
    required
  />
  <ChoiceField
    v-else-if="kind === 'spawn'"
    :path="at(kind)"
    label="Reserve"
    :options="asOptions(reservesOf(doc.level))"
  />
  <template v-else-if="kind === 'wave'">
    <ChoiceField :path="at(kind)" label="Enemy type" :options="nameOptions('enemyType')" />
    <SectionsField :path="at('section')" label="Arrives in" shape="one" />
    <p class="soft">It uses a reserve or a defeated enemy of that type. With none, no one comes.</p>
  </template>
  <ChoiceField
    v-else-if="kind === 'remove'"
    :path="at(kind)"
    label="Who"
    :options="nameOptions('creature')"
  />
  <LinkField v-else-if="kind === 'link'" :path="at(kind)" :data-path="at(kind)">
    <ChoiceField :path="at('state')" label="Becomes" :options="STATES" />
  </LinkField>
  <div v-else-if="kind === 'tracker'" class="columns">
    <ChoiceField :path="at(kind)" label="Tracker" :options="nameOptions('tracker')" class="wide" />
    <NumberField :path="at('add')" label="Rises by" />
  </div>
  <template v-else-if="kind === 'damage' || kind === 'heal'">
    <NumberField :path="at(kind)" :label="kind === 'heal' ? 'Health' : 'Damage'" />
    <WhomField :path />
  </template>
  <template v-else-if="kind === 'status'">
    <div class="columns">
      <RuleField :path="at(kind)" label="Status" list="statuses" class="wide" />
      <NumberField :path="at('count')" label="How many" :usual="1" />
    </div>
    <RuleLine list="statuses" :name="effect[kind]" />
    <WhomField :path />
  </template>
  <template v-else-if="kind === 'cure'">
    <HeldRules label="Statuses" :held="heldAt('statuses', at(kind), true)" :data-path="at(kind)" />
    <WhomField :path />
  </template>
  <template v-else-if="kind === 'moveTo'">
    <WhomField :path />
    <SectionsField :path="at(kind)" label="To, if there is room" shape="one" />
  </template>
  <template v-else-if="kind === 'give'">
    <ChoiceField
      :path="at(kind)"
      label="Weapon or power"
      :options="asOptions(possibleGifts(doc.level))"
    />
    <WhomField :path side="hero" />
    <p class="soft">A Hero who has it already gets all its uses back.</p>
  </template>
  <template v-else-if="kind === 'become'">
    <WhomField :path side="enemy" />
    <ChoiceField :path="at(kind)" label="Becomes" :options="nameOptions('enemyType')" />
    <p class="soft">It takes that type’s defences, attacks and tactics, and keeps its health.</p>
  </template>
  <template v-else-if="kind === 'extra'">
    <NumberField :path="at(kind)" label="More turns in this phase" />
    <WhomField :path side="hero" />
  </template>
  <template v-else-if="kind === 'place' || kind === 'clear'">
    <RuleField :path="at(kind)" label="Terrain" list="terrain" />
    <RuleLine list="terrain" :name="effect[kind]" />
    <WhomField :path only="sections" />
  </template>
  <ConditionField v-else-if="kind === 'if'" :path="at(kind)" required />
  <p v-else-if="kind === 'roll'" class="soft">Roll a d12 until it shows one of these.</p>
  <template v-else>{{ kind satisfies never }}</template>
</template>
