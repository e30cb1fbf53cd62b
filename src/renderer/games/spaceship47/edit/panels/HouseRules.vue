<script setup lang="ts">
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import { RANGES } from '@shared/base/limits'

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
