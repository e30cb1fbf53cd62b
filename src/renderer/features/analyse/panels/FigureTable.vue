<script setup lang="ts">
interface Row {
  name: string
  cells: string[]
}

defineProps<{ title: string; headings: string[]; rows: Row[] }>()
</script>

<template>
  <table v-if="rows.length > 0" :aria-label="title">
    <thead>
      <tr>
        <th scope="col">{{ title }}</th>
        <th v-for="heading in headings" :key="heading" scope="col" class="soft">{{ heading }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ name, cells }, index) in rows" :key="index">
        <th scope="row">{{ name }}</th>
        <td v-for="(cell, column) in cells" :key="column">{{ cell }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

th,
td {
  padding: 0.2rem 0 0.2rem 0.5rem;
  border-bottom: 1px solid var(--line);
  text-align: right;
}

th:first-child {
  padding-left: 0;
  text-align: left;
  overflow-wrap: anywhere;
}

td {
  white-space: nowrap;
}

.soft,
tbody th {
  font-weight: 400;
}
</style>
