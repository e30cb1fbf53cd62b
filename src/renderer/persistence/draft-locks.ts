// A window holds a lock on each draft that it is writing, so no other tab offers or takes it.
// The browser lets go of the locks of a window that dies.

const lockName = (id: string) => `draft-${id}`

/** Resolves to a way to let go, or to undefined if the draft is in use. */
export function lockDraft(id: string): Promise<(() => void) | undefined> {
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(lockName(id), { ifAvailable: true }, (lock) =>
        lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined),
      )
      .catch(reject)
  })
}

/** The locks are asked for twice, since a draft may be begun or dropped while it is being listed. */
export async function abandoned<Draft extends { id: string }>(list: () => Promise<Draft[]>) {
  const locks = async () => (await navigator.locks.query()).held ?? []
  const [before, drafts, after] = [await locks(), await list(), await locks()]
  const held = [...before, ...after]
  return drafts.filter(({ id }) => !held.some(({ name }) => name === lockName(id)))
}
