<script setup lang="ts">
defineProps<{ label: string; value: boolean; note?: string; disabled?: boolean }>()
const emit = defineEmits<{ 'update:value': [value: boolean] }>()
</script>

<template>
  <label class="check">
    <input type="checkbox" :checked="value" :disabled @change="emit('update:value', !value)" />
    <slot />
    <span class="grow"
      >{{ label }} <span v-if="note" class="soft block typed">{{ note }}</span></span
    >
  </label>
</template>

<style scoped>
.check {
  display: flex;
  gap: 0.45rem;
  min-height: 1.5rem;
  cursor: pointer;
}

input {
  margin-top: 0.1rem;
}
</style>
