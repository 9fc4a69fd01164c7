import type { Document } from '../../documents/document';
import { decoded } from '../../text/addresses';
import { explicitIdsIn, imagesIn, labelsUsedIn, localPathOf, slugOf, type Target } from '../../text/form/markup';
import { groupBy } from '../../text/collections';
import { defineMessages } from '../../text/message';
import { shift, slice } from '../../text/span';
import { flaw, shownBlocksOf, titleOf, type FormCheck } from './check';

const say = defineMessages('form/links', {
  anchor: {
    en: 'This link leads to “{target}”, but the document has no such heading or anchor.',
    zh: '此链接指向“{target}”，但文档中没有该标题或锚点。',
  },
  file: { en: 'This link leads to {path}, which does not exist.', zh: '此链接指向 {path}，但该文件不存在。' },
});

export const deadAnchor: FormCheck = {
  id: 'form/dead-anchor',
  needs: ['draft', 'markdown'],
  *check({ document }) {
    const headings = shownBlocksOf(document)
      .flat()
      .filter(({ kind }) => kind === 'heading');
    // A repeated heading gets a number after its slug.
    const slugs = [...groupBy(headings, (heading) => slugOf(titleOf(heading)))].flatMap(([slug, same]) =>
      same.map((_, index) => (index ? `${slug}${index}` : slug)),
    );
    const anchors = new Set(['', 'top', ...slugs, ...explicitIdsIn(document.text).map(slugOf)]);
    for (const { target, ...span } of targetsOf(document)) {
      if (target.startsWith('#') && !anchors.has(slugOf(decoded(target)))) yield flaw(span, say.anchor({ target }));
    }
  },
};

export const deadLink: FormCheck = {
  id: 'form/dead-link',
  needs: ['draft', 'markdown'],
  *check({ document, deadPaths }) {
    for (const { target, ...span } of targetsOf(document)) {
      const path = localPathOf(target);
      if (path && deadPaths?.has(path)) yield flaw(span, say.file({ path }));
    }
  },
};

/** What the host has to look for before `deadLink` runs. */
export const localPathsOf = (document: Document): Set<string> =>
  new Set(targetsOf(document).flatMap(({ target }) => localPathOf(target) ?? []));

function targetsOf(document: Document): Target[] {
  const used = labelsUsedIn(document.text);
  return shownBlocksOf(document)
    .flat()
    .flatMap(({ kind, span, label = '', value = '', sentences }): Target[] => {
      if (kind === 'code') return [];
      // A definition whose value has spaces is a note or a reference, not an address.
      const isAddress = !label.startsWith('^') && !value.trim().includes(' ');
      if (kind === 'definition')
        return isAddress && used.has(label.toLowerCase()) ? [{ ...span, target: value.trim() }] : [];
      const images = imagesIn(slice(document.text, span));
      return [
        ...images.map((image) => ({ ...shift(image, span.start), target: image.target })),
        ...sentences.flatMap((sentence) =>
          sentence.links.map((link) => ({ ...sentence.locate(link), target: link.target })),
        ),
      ];
    });
}
