import * as z from 'zod';

export const WEB_SETTINGS_FILE = 'web.json';

const endpoint = z.url({ protocol: /^https?$/ });

/** These belong to the user, never to a workspace: they say where text goes and what a document's URL may reach. */
export const WebSettings = z.strictObject({
  /** Without it, Find Evidence asks Wikipedia. */
  searxng: endpoint.optional(),
  /** `{language}` stands for `en` or `zh`. */
  wikipedia: z.string().startsWith('http').default('https://{language}.wikipedia.org/w/api.php'),
  doiResolver: endpoint.default('https://doi.org'),
  /** Hosts of a private network that documents may name, each as `host` or `host:port`. */
  privateHosts: z.array(z.string().min(1)).default([]),
  timeoutSeconds: z.number().positive().max(600).default(20),
});
export type WebSettings = z.infer<typeof WebSettings>;

/** Why an address gave nothing. None of these shows that the page is gone. */
export const Failure = z.object({
  kind: z.enum(['timeout', 'status', 'network', 'private', 'login', 'redirects', 'moved', 'size', 'reply']),
  detail: z.string().default(''),
});
export type Failure = z.infer<typeof Failure>;

/** What a DOI is registered for. */
export const Work = z.object({
  /** The main title first; then its other forms, such as a translation. */
  titles: z.array(z.string()),
  /** Family names. */
  authors: z.array(z.string()).default([]),
  /** The journal, proceedings and publisher. */
  venues: z.array(z.string()).default([]),
});
export type Work = z.infer<typeof Work>;

const day = z.iso.date();

/** All that is known of one URL or DOI: a file in `.plumbline/snapshots/web/`. */
export const WebRecord = z.object({
  version: z.literal(1),
  /** A URL without its fragment, or `doi:` and a DOI in lower case. */
  address: z.string(),
  /** The latest try. */
  tried: day,
  failure: Failure.optional(),
  /** The latest definite answer, if that was that there is no such thing. Without a status, the host does not exist. */
  gone: z.object({ on: day, status: z.int().optional() }).optional(),
  /** The latest snapshot. A shell is a page that scripts fill in, so that it shows little of what a reader sees. */
  page: z.object({ file: z.string(), on: day, isShell: z.boolean().optional() }).optional(),
  work: Work.optional(),
});
export type WebRecord = z.infer<typeof WebRecord>;
