import {
  createColumnHelper,
  createSortedRowModel,
  rowSortingFeature,
  sortFn_basic,
  tableFeatures,
} from '@tanstack/react-table';
import { CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { SEVERITIES } from '../../catalogue/record.ts';
import { counted, formatCount } from '../../text/amounts.ts';
import type { WorkedFinding } from '../data/incident/findings.ts';
import { NotSeen } from '../data/incident/not-seen.tsx';
import { inertText } from '../kit/inert-text.ts';
import { KindBadge, RepoCell, SeenCell } from './finding-cells.tsx';
import { HeadlineText } from './headline-text.tsx';
import type { Chain } from './listing.ts';

export const features = tableFeatures({ rowSortingFeature, sortedRowModel: createSortedRowModel() });

/** One row of the table. */
export interface ListedFinding {
  finding: WorkedFinding;
  chain: Chain;
  /** In its chain: 0 for the outermost message. */
  depth: number;
  /** It stands under the cause, as an effect. */
  isNested: boolean;
  /** The table's findings span more than one day. */
  showsDates: boolean;
  showsYears: boolean;
}

type SortValue = string | number | undefined;

interface FindingColumn {
  id: string;
  header: string;
  sortValue: (finding: WorkedFinding) => SortValue;
  /** The highest comes first on the first click. */
  isDescending?: boolean;
  cell: (listed: ListedFinding) => ReactNode;
}

const COLUMNS: FindingColumn[] = [
  {
    id: 'severity',
    header: 'Severity',
    sortValue: ({ severity }) => -SEVERITIES.indexOf(severity),
    isDescending: true,
    cell: ({ finding }) => <KindBadge finding={finding} isPlain />,
  },
  {
    id: 'message',
    header: 'Message',
    sortValue: ({ headline }) => headline.toLowerCase(),
    cell: ({ finding, depth, isNested }) => (
      <>
        {depth > 0 && <CornerDownRight role="img" aria-label="caused by" />}
        {isNested && depth === 0 && (
          <span role="img" className="effect-mark" aria-label="effect" title="An effect of the cause" />
        )}
        <HeadlineText headline={finding.headline} />
      </>
    ),
  },
  {
    id: 'service',
    header: 'Service',
    sortValue: ({ services }) => services[0]?.toLowerCase(),
    cell: ({ finding }) => {
      const names = inertText(finding.services.join(', '));
      return <span title={names}>{names}</span>;
    },
  },
  {
    id: 'repo',
    header: 'Repo',
    sortValue: ({ record }) => record?.repo.toLowerCase(),
    cell: ({ finding }) => <RepoCell finding={finding} />,
  },
  {
    id: 'strategy',
    header: 'Strategy',
    sortValue: ({ strategy }) => strategy ?? undefined,
    cell: ({ finding }) => finding.strategy,
  },
  {
    id: 'steps',
    header: 'Steps',
    sortValue: ({ steps }) => (steps ? steps.done / steps.total : undefined),
    isDescending: true,
    cell: ({ finding: { steps } }) => steps && `${steps.done} of ${counted(steps.total, 'step')}`,
  },
  {
    id: 'seen',
    header: 'First seen',
    sortValue: ({ seen }) => seen?.first,
    cell: ({ finding: { key, seen }, showsDates, showsYears }) =>
      seen ? <SeenCell {...seen} {...{ showsDates, showsYears }} findingKey={key} /> : <NotSeen findingKey={key} />,
  },
  {
    id: 'count',
    header: 'Count',
    sortValue: ({ count }) => count,
    isDescending: true,
    cell: ({ finding }) => `×${formatCount(finding.count)}`,
  },
];

/** Every row of a chain sorts by the value of the one that would come first. The sort is stable, so they stay together. */
function sortValueOfChain(chain: Chain, { sortValue, isDescending }: FindingColumn): SortValue {
  const values = chain.flatMap(({ finding }) => sortValue(finding) ?? []);
  if (typeof values[0] !== 'number') return values[0];
  return (isDescending ? Math.max : Math.min)(...(values as number[]));
}

const helper = createColumnHelper<typeof features, ListedFinding>();

export const columns = helper.columns(
  COLUMNS.map((column) =>
    helper.accessor(({ chain }) => sortValueOfChain(chain, column), {
      id: column.id,
      header: column.header,
      cell: ({ row }) => column.cell(row.original),
      sortFn: sortFn_basic,
      sortUndefined: 'last',
      sortDescFirst: column.isDescending ?? false,
    }),
  ),
);
