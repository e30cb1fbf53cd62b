<script setup lang="ts">
// For a gamemaster who would rather roll on the table.
import { diceText } from '@shared/games/escape/engine/choices'
import { ref, useId, watch } from 'vue'
import { useGame, type Option } from '../game'

const props = defineProps<{ option: Option; dice: number }>()
const [play, id] = [useGame(), useId()]
const [text, isWrong] = [ref(''), ref(false)]
const example = () => (props.dice === 1 ? '4' : '3 5')

function use() {
  const rolls = [...text.value.replace(/[\s,+]/g, '')].map(Number)
  isWrong.value = rolls.length !== props.dice || !rolls.every((face) => face >= 1 && face <= 6)
  if (!isWrong.value) play.act({ ...props.option.action, rolls })
}

watch(
  () => props.option,
  () => ([text.value, isWrong.value] = ['', false]),
)
</script>

<template>
  <div class="row wrap real">
    <label :for="id" class="grow">Or type real dice</label>
    <input
      :id
      v-model="text"
      inputmode="numeric"
      autocomplete="off"
      :placeholder="example()"
      :aria-invalid="isWrong"
      @keydown.enter.prevent="use"
    />
    <button @click="use">Use</button>
    <p v-if="isWrong" class="danger" role="alert">
      Type {{ diceText(dice) }}, from 1 to 6, like this: {{ example() }}
    </p>
  </div>
</template>

<style scoped>
.real input[inputmode] {
  width: 4.5rem;
  text-align: center;
}

p {
  width: 100%;
}
</style>
