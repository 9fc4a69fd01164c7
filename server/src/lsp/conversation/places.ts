import type { Location, Position, Range } from 'vscode-languageserver';
import type { Reference, TextFile } from '../../engine/text/reference';
import type { Span } from '../../engine/text/span';
import type { Context } from '../context';
import { offsetOf, Places } from '../places';
import type { Page } from './page';

const TOP = { start: 0, end: 0 };

/** Places in a log as they lie in its conversation view. What the view leaves out is found in the log itself. */
export class ViewPlaces extends Places {
  constructor(
    { documents, options }: Context,
    private readonly view: { readonly uri: string; readonly path: string; readonly page: Page },
    private readonly inFiles: Places,
  ) {
    super(documents, !!options.isExtension);
  }

  override locationOf(reference: Pick<Reference, 'file' | 'span'>): Location | undefined {
    const { uri, path, page } = this.view;
    const span = reference.file.path === path ? page.fromLog(reference.span) : undefined;
    return span ? { uri, range: this.inFiles.rangeOf(page.file, span) } : this.inFiles.locationOf(reference);
  }

  override rangeOf(_: TextFile, span: Span): Range {
    const { page } = this.view;
    return this.inFiles.rangeOf(page.file, page.fromLog(span) ?? TOP);
  }

  override offsetAt(_: TextFile, position: Position): number | undefined {
    const { page } = this.view;
    const found = page.toLog(offsetOf(page.file, position));
    return found?.isExact ? found.offset : undefined;
  }
}
