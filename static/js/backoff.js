// How long to leave the server alone after a failure: for its Retry-After, or for a pause that
// doubles. Chance stretches either, so that pages which failed together do not return together.

const FIRST_PAUSE = 1000;
const LONGEST_PAUSE = 8000;

/** How long minor news may wait. */
export const LEISURE = 5000;

/** Between once and twice as long. */
export const jittered = (pause) => pause * (1 + Math.random());

export class Backoff {
  #failures = 0;
  #endsAt = 0;
  #limit;

  /** No wait is longer than `limit` milliseconds, whatever the server asks. */
  constructor(limit = Infinity) {
    this.#limit = limit;
  }

  /** The milliseconds still to wait. */
  get left() {
    return Math.max(0, this.#endsAt - Date.now());
  }

  fail(xhr) {
    const asked = 1000 * Number(xhr?.getResponseHeader("Retry-After")) || 0;
    const doubled = Math.min(FIRST_PAUSE * 2 ** this.#failures++, LONGEST_PAUSE);
    this.#endsAt = Date.now() + jittered(Math.min(Math.max(asked, doubled), this.#limit / 2));
  }

  reset() {
    this.#failures = this.#endsAt = 0;
  }

  /** Take note of a request that has ended. Returns whether it failed. */
  note(xhr) {
    const failed = xhr.status === 0 || xhr.status >= 500;
    if (failed) this.fail(xhr);
    else this.reset();
    return failed;
  }
}
