import { render, type Message } from './message';

/** Work that could not be done, with the reason in words for the user. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(render(reason, 'en'));
  }
}
