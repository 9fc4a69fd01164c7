import type { Span } from '../../text/span';
import { placeOver, WrittenPlace, type Key, type Place } from './json-places';
import { nestsTooDeep } from './json-syntax';
import type { Raw } from './raw';

const OPENS_JSON = /^\s*[[{]/;

/** A JSON value that can say where it is in the file. Asking for what is not there gives a Json without a value. */
export class Json {
  constructor(
    readonly value: unknown,
    readonly place: Place,
  ) {}

  /** `undefined` unless the text is one object or array, nested no deeper than the limit. */
  static parse(raw: Raw): Json | undefined {
    const value = OPENS_JSON.test(raw.text) ? parseOrSkip(raw.text) : undefined;
    return value === undefined || nestsTooDeep(raw.text) ? undefined : new Json(value, new WrittenPlace(raw));
  }

  /** A string that is not written as JSON. */
  static text(raw: Raw): Json {
    return new Json(raw.text, placeOver(raw));
  }

  /** An object or array whose members are written apart, somewhere in `origin`. */
  static of(members: Readonly<Record<string, Json>> | readonly Json[], origin: Raw): Json {
    const isList = Array.isArray(members);
    const entries = Object.entries<Json>(members as Record<string, Json>);
    const values = entries.map(([key, { value }]) => [key, value] as const);
    const places = new Map(entries.map(([key, { place }]) => [isList ? Number(key) : key, place]));
    return new Json(isList ? values.map(([, value]) => value) : Object.fromEntries(values), placeOver(origin, places));
  }

  get(key: Key, ...further: Key[]): Json {
    const { value } = this;
    const has = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
    const child = new Json(has ? (value as Record<Key, unknown>)[key] : undefined, this.place.child(key));
    return further.reduce((json, next) => json.get(next), child);
  }

  /** The first of these members that has a value. */
  any(...keys: [string, ...string[]]): Json {
    return this.get(keys.find((key) => this.has(key)) ?? keys[0]);
  }

  /** Whether it has all these members, with values other than null. */
  has(...keys: string[]): boolean {
    const { value } = this;
    return isRecord(value) && keys.every((key) => value[key] !== undefined && value[key] !== null);
  }

  or(other: Json): Json {
    return this.exists ? this : other;
  }

  get exists(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  get string(): string | undefined {
    return typeof this.value === 'string' ? this.value : undefined;
  }

  get number(): number | undefined {
    return typeof this.value === 'number' ? this.value : undefined;
  }

  get boolean(): boolean | undefined {
    return typeof this.value === 'boolean' ? this.value : undefined;
  }

  get isList(): boolean {
    return Array.isArray(this.value);
  }

  get items(): Json[] {
    return Array.isArray(this.value) ? this.value.map((item, index) => new Json(item, this.place.child(index))) : [];
  }

  get entries(): [string, Json][] {
    return isRecord(this.value) ? Object.keys(this.value).map((key) => [key, this.get(key)]) : [];
  }

  /** In the file. A string's leaves out its quotes. */
  get span(): Span {
    return this.place.span;
  }

  /** A string decoded, any other value as it is written, and a missing one as empty text. */
  get raw(): Raw {
    const { string, place } = this;
    if (string !== undefined) return new StringText(string, place);
    return this.exists ? place.literal : { text: '', locate: () => place.span };
  }

  /** The JSON inside a string; any other value as it is. */
  get parsed(): Json {
    return (this.string !== undefined && Json.parse(this.raw)) || this;
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function parseOrSkip(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

class StringText implements Raw {
  constructor(
    readonly text: string,
    private readonly place: Place,
  ) {}

  locate(span: Span): Span {
    return span.start === 0 && span.end === this.text.length ? this.place.span : this.place.locate(span);
  }
}
