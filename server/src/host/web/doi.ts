import * as z from 'zod';
import type { Work } from '../../../../shared/src/web';
import { blocksOf } from '../../engine/evidence/formats/html-blocks';
import { jsonOf, WebFailure, type WebClient } from './client';

const CITATION_TYPE = 'application/vnd.citationstyles.csl+json';

/** Agencies differ in whether a field is a text or a list of them. */
const texts = z
  .union([z.string(), z.array(z.string())])
  .transform((value) => [value].flat().map(withoutMarkup).filter(Boolean))
  .catch([]);

const Citation = z.object({
  title: texts,
  subtitle: texts,
  'original-title': texts,
  'short-title': texts,
  'container-title': texts,
  'container-title-short': texts,
  publisher: texts,
  author: z.array(z.object({ family: texts, literal: texts })).catch([]),
});

/**
 * What a DOI is registered for, or `undefined` if it is not registered. Only the resolver's handle record settles that:
 * a request for metadata is passed on to an agency or a publisher, whose 404 may mean anything. Throws a WebFailure.
 */
export async function lookUpDoi(client: WebClient, doi: string): Promise<Work | undefined> {
  const resolver = client.settings.doiResolver.replace(/\/$/, '');
  const path = encodeURIComponent(doi).replace('%2F', '/');
  const request = { isUsers: true, wants: (type: string) => type.endsWith('json') };

  const handle = await client.get(`${resolver}/api/handles/${path}`, { ...request, accept: 'application/json' });
  // The 404 of a proxy or of a wrong resolver is a web page.
  if (handle.status === 404 && handle.type.endsWith('json')) return undefined;
  jsonOf(handle, z.object({ responseCode: z.number() }));

  const answer = await client.get(`${resolver}/${path}`, { ...request, accept: CITATION_TYPE });
  if (answer.status === 429 || answer.status >= 500) throw new WebFailure('status', answer.status);
  if (!answer.body?.length) return { titles: [], authors: [], venues: [] };
  const cited = jsonOf(answer, Citation);
  return {
    titles: [...cited.title, ...cited['original-title'], ...cited['short-title'], ...cited.subtitle],
    authors: cited.author.flatMap(({ family, literal }) => [...family, ...literal]),
    venues: [...cited['container-title'], ...cited['container-title-short'], ...cited.publisher],
  };
}

function withoutMarkup(html: string): string {
  return blocksOf(html)
    .flatMap((block) => ('words' in block ? block.words.text : []))
    .join(' ');
}
