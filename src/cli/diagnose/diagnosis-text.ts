import { statesService } from '../../share/report/diagnosis-section.ts';
import { counted, formatDuration } from '../../text/amounts.ts';
import { sumOf } from '../../text/collections.ts';
import { hasCriticalWarning } from '../../text/critical-warning.ts';
import type { Paint } from '../terminal.ts';
import { countText, dotted, placeText, writeLead, writeReasons } from './lead-text.ts';
import type { PrintedDiagnosis, PrintedLead } from './printed-diagnosis.ts';
import { type StyledText, styled, TextLayout, type TextRun } from './text-layout.ts';

/** More would bury the cause. `--explain` lists them all. */
const MAX_LEADS = 8;
const LABEL_COLUMNS = 14;
const NO_LABEL = ' '.repeat(LABEL_COLUMNS);
const VERDICTS = {
  failing: styled('FAILING', 'red', 'bold'),
  quiet: styled('QUIET', 'green', 'bold'),
  unreadable: styled('UNREADABLE', 'yellow', 'bold'),
};
const QUIET_WITH_WARNING = styled('QUIET', 'yellow', 'bold');

export interface TextOptions {
  paint: Paint;
  /** Both are infinite where the output is no terminal. */
  columns: number;
  rows: number;
  explains: boolean;
  /** Tells this incident from the others in the same output. */
  title: string | null;
}

const label = (text: string): StyledText => styled(text.padEnd(LABEL_COLUMNS), 'bold');
const dayOf = (time: string): string => time.slice(0, 10);
const clockOf = (time: string): string => time.slice(11, 19);
const dated = (time: string): string => `${dayOf(time)} ${clockOf(time)} UTC`;

const isQuietWithWarning = ({ verdict, summary }: PrintedDiagnosis): boolean =>
  verdict === 'quiet' && hasCriticalWarning(summary);

function writeVerdict(layout: TextLayout, diagnosis: PrintedDiagnosis): void {
  const { verdict, summary, onset, recoveredAt, errors } = diagnosis;
  const { text, styles } = isQuietWithWarning(diagnosis) ? QUIET_WITH_WARNING : VERDICTS[verdict];
  layout.paragraph(styled(text.padEnd(LABEL_COLUMNS), ...styles), summary);
  if (errors.length > 0 && verdict !== 'unreadable') {
    layout.paragraph(label('Incomplete'), styled(`${counted(errors.length, 'input')} could not be read.`, 'yellow'));
  }
  if (onset) layout.paragraph(label('Began'), dated(onset), !recoveredAt && ', and the logs show no recovery');
  if (recoveredAt) {
    const lasted = onset ? Date.parse(recoveredAt) - Date.parse(onset) : 0;
    layout.paragraph(label('Recovered'), dated(recoveredAt), lasted > 0 && `, after ${formatDuration(lasted)}`);
  }
}

/** Writes a label before the first of some paragraphs. */
function writeList(layout: TextLayout, title: string, items: TextRun[], bullet: string = ''): void {
  for (const [position, item] of items.entries()) {
    layout.paragraph(styled(label(position === 0 ? title : '').text + bullet, 'bold'), ...item);
  }
}

function writeOverview(layout: TextLayout, diagnosis: PrintedDiagnosis, shown: PrintedLead[]): void {
  const { leads, runnerUp, changes, onset } = diagnosis;
  const numbered = (lead: PrintedLead): string => (shown.includes(lead) ? `[${shown.indexOf(lead) + 1}] ` : '');
  const brief = (lead: PrintedLead): TextRun => [
    styled(numbered(lead), 'dim'),
    ...dotted(lead.headline, countText(lead), placeText(lead)),
  ];
  const briefsOf = (role: PrintedLead['role']): TextRun[] => shown.filter((lead) => lead.role === role).map(brief);
  const cause = leads.find(({ role }) => role === 'cause');
  if (cause) {
    layout.gap();
    layout.paragraph(label('Likely cause'), styled(numbered(cause), 'dim'), styled(cause.headline, 'bold'));
    layout.paragraph(
      NO_LABEL,
      ...dotted(
        !statesService(placeText(cause).text, cause.service) && cause.service,
        countText(cause),
        placeText(cause),
      ),
    );
    writeReasons(layout, NO_LABEL, cause);
    writeList(layout, '  Effects', briefsOf('effect'), '└ ');
  }
  layout.gap();
  if (runnerUp !== null) {
    layout.paragraph(label('Close call'), styled('Nearly as likely: ', 'yellow'), ...brief(leads[runnerUp]));
  }
  const changeText = (change: PrintedDiagnosis['changes'][number]): TextRun => {
    const { time, kind, headline } = change;
    const when = time && onset && `${dayOf(time) === dayOf(onset) ? clockOf(time) : dated(time)} `;
    return [when, styled(`${kind}: `, 'yellow'), ...dotted(headline, placeText(change))];
  };
  writeList(layout, 'Changed', changes.map(changeText));
  writeList(layout, isQuietWithWarning(diagnosis) ? 'Look at' : 'Also failing', briefsOf('other'));
}

function writeRest(layout: TextLayout, diagnosis: PrintedDiagnosis, shown: PrintedLead[], explains: boolean): void {
  const { verdict, leads, unlisted, logs } = diagnosis;
  const background = leads.filter(({ role }) => role === 'background');
  const more = leads.filter((lead) => lead.role !== 'background' && !shown.includes(lead)).length + unlisted;
  if (more > 0) layout.paragraph(label('Not shown'), `${counted(more, 'more failure')} of less weight`);
  // With no cause to bury, the background is what there is to see.
  const listed = verdict === 'quiet' && !explains ? background.slice(0, MAX_LEADS) : [];
  const hint = !explains && listed.length < background.length && styled(' (--explain lists them all)', 'dim');
  if (background.length > 0) {
    layout.paragraph(label('Background'), `${counted(background.length, 'kind')} of failure`, hint);
  }
  writeList(
    layout,
    '',
    listed.map((lead) => dotted(lead.headline, countText(lead), placeText(lead))),
    '- ',
  );
  const read = logs.filter(({ isBaseline }) => !isBaseline);
  const amount = `${counted(
    sumOf(read, ({ lines }) => lines),
    'line',
  )} in ${counted(read.length, 'log')}`;
  const compared = logs.length > read.length && `, against ${counted(logs.length - read.length, 'baseline log')}`;
  if (read.length > 0) layout.paragraph(label('Read'), amount, compared);
}

/** The diagnosis for a person: an overview, and then what to do about each lead. */
export function diagnosisText(diagnosis: PrintedDiagnosis, options: TextOptions): string {
  const { paint, columns, rows, explains, title } = options;
  const layout = new TextLayout(paint, columns);
  const { leads } = diagnosis;
  const shown = explains ? leads : leads.filter(({ role }) => role !== 'background').slice(0, MAX_LEADS);
  if (title) layout.paragraph('', styled(`== ${title} ==`, 'bold'));
  writeVerdict(layout, diagnosis);
  writeOverview(layout, diagnosis, shown);
  writeRest(layout, diagnosis, shown, explains);
  for (const [position, lead] of shown.entries()) {
    layout.gap();
    writeLead(layout, lead, shown.slice(0, position));
  }
  // The top has scrolled out of view, and the last lead must not be taken for the answer.
  if (layout.lines.length >= rows && shown[0]?.role === 'cause') {
    layout.gap();
    layout.paragraph(label('Start at [1]'), ...dotted(styled(shown[0].headline, 'bold'), placeText(shown[0])));
  }
  return `${layout.lines.join('\n').trimEnd()}\n`;
}
