import { expect, test } from 'vitest';
import { withoutFolderAndEndings } from './log-name.ts';

test.each(['var/log/Api.log.2.gz', 'Api.LOG', 'Api.Txt.GZ', 'Api.log, lines 5–9'])('%s is named Api', (name) => {
  expect(withoutFolderAndEndings(name)).toBe('Api');
});
