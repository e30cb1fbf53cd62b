<script setup lang="ts">
import { RANGES } from '@shared/level/limits'
import CheckField from '../../../../edit/fields/CheckField.vue'
import ChoiceField from '../../../../edit/fields/ChoiceField.vue'
import NumberField from '../../../../edit/fields/NumberField.vue'

const TIES = { reroll: 'Is re-rolled', hero: 'Goes to the Hero', enemy: 'Goes to the enemy' }
</script>

<template>
  <div>
    <h2>House rules</h2>
    <div class="columns">
      <ChoiceField
        :path="['houseRules', 'ties']"
        label="A tie"
        :options="TIES"
        usual="reroll"
        class="wide"
      />
      <NumberField
        :path="['houseRules', 'dieSides']"
        label="Sides on a die"
        :range="RANGES.dieSides"
        when-empty="12"
      />
    </div>
    <CheckField
      :path="['houseRules', 'criticalDie']"
      label="Attacks add the white critical die"
      usual
    />
    <CheckField :path="['houseRules', 'scoutRolls']" label="Scouts roll for Physique links too" />
  </div>
</template>
