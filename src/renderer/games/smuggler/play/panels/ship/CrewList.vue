<script setup lang="ts">
// Who and what is aboard. The day's assignments and the battle's stations are chosen here.
import { HeartCrack, Package } from '@lucide/vue'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import { asOptions } from '@renderer/ui/options'
import { unique } from '@shared/base/lists'
import { capitalised, counted } from '@shared/base/text'
import { nameOf, phaseOf, systemNameOf, type Game } from '@shared/games/smuggler/engine/game'
import { CAPTAIN } from '@shared/games/smuggler/engine/scenario'
import { activityOf } from '@shared/games/smuggler/engine/ship'
import { UPGRADES } from '@shared/games/smuggler/model/terms'
import {
  ACTIVITY_NAMES,
  amountText,
  signed,
  STATION_NAMES,
} from '@shared/games/smuggler/model/words'
import { crewText } from '@shared/games/smuggler/play/wording'
import { computed } from 'vue'
import { useGame } from '../../game'
import CrewBadge from './CrewBadge.vue'

const props = defineProps<{ game: Game }>()
const play = useGame()

function dutyOf(member: number): string | undefined {
  const { game } = props
  if (game.battle) return STATION_NAMES[game.battle.stations[member]]
  if (game.fight) return game.fight.stunned.includes(member) ? 'Stunned' : undefined
  const isPlanning = phaseOf(game) === 'plan' && game.crew.length > 1
  const activity = isPlanning ? activityOf(game, member) : game.tasks[member]
  return activity && ACTIVITY_NAMES[activity]
}

const members = computed(() =>
  props.game.crew.map((member) => {
    const { game } = props
    const others = play.options.flatMap(({ choice, action }) => {
      if (!('member' in choice) || choice.member !== member) return []
      if (choice.do === 'assign') return { text: ACTIVITY_NAMES[choice.activity], action }
      return choice.do === 'station' ? { text: STATION_NAMES[choice.station], action } : []
    })
    const isPartner = member !== CAPTAIN && game.status[member] === 'partner'
    const about = [
      isPartner && 'Partner',
      crewText(game, member, !isPartner),
      game.battle?.prepared.includes(member) && 'Prepared',
    ]
    return { member, others, duty: dutyOf(member), about: about.filter(Boolean).join(', ') }
  }),
)

const extras = computed(() => {
  const { levels, notoriety, points } = props.game
  return [
    ...UPGRADES.map((it) => levels[it] > 0 && `${capitalised(it)} ${signed(levels[it])}`),
    notoriety > 0 && `Notoriety ${signed(notoriety)}`,
    points > 0 && phaseOf(props.game) !== 'spend' && `${counted(points, 'point')} unspent`,
  ]
    .filter(Boolean)
    .join(', ')
})
</script>

<template>
  <section class="aboard stack tight" aria-label="Crew and loads" tabindex="0">
    <p v-for="(load, index) in game.loads" :key="index" class="row">
      <Package class="caution" />
      <span class="grow">
        <strong>{{ load.name }}</strong> to {{ systemNameOf(game, load.to) }},
        {{ load.late ? 'late' : `due on day ${load.day + 1}` }}:
        {{ amountText({ amount: load.pays, dice: load.dice }, 'credit') }}
      </span>
    </p>
    <div v-for="{ member, others, duty, about } in members" :key="member">
      <p class="row">
        <CrewBadge :game :member />
        <strong class="grow clipped">{{ nameOf(game, member) }}</strong>
        <span v-if="game.wounds[member] > 0" class="row danger">
          <HeartCrack /> {{ counted(game.wounds[member], 'wound') }}
        </span>
      </p>
      <p class="soft">{{ about }}</p>
      <ChoiceInput
        v-if="duty && others.length > 0"
        hide-label
        :label="`${game.battle ? 'Station' : 'Assignment'} of ${nameOf(game, member)}`"
        :value="duty"
        :options="asOptions(unique([duty, ...others.map(({ text }) => text)]))"
        @update:value="(text) => play.act(others.find((it) => it.text === text)!.action)"
      />
      <p v-else-if="duty">{{ duty }}</p>
    </div>
    <p v-if="extras" class="soft">{{ extras }}</p>
  </section>
</template>

<style scoped>
.aboard {
  --control: 1.5rem;
  padding: 0.4rem 0.6rem;
  overflow-y: auto;
  background: var(--surface);
  font-size: var(--small);
  line-height: 1.25;
  outline-offset: calc(-1 * var(--focus-width));
}

.aboard :deep(select) {
  padding-block: 0;
}
</style>
