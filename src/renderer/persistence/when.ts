/** "Today, 14:05" or "3 March 2025, 09:30", in the designer's own time zone. */
export function whenText(time: number, { seconds = false } = {}): string {
  const date = new Date(time)
  const isToday = date.toDateString() === new Date().toDateString()
  const day = isToday ? 'Today' : date.toLocaleDateString('en-GB', { dateStyle: 'long' })
  return `${day}, ${date.toLocaleTimeString('en-GB', { timeStyle: seconds ? 'medium' : 'short' })}`
}
