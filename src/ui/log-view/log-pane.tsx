import { useApp } from '../data/app.ts';
import './log-pane.css';
import './log-lines.css';
import './log-entries.css';
import { useStore } from '@nanostores/react';
import { ArrowDownToLine, FileX, Maximize2, Minimize2, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { FindQuery } from '../../view/find-pattern.ts';
import type { Matches, ValueMatches } from '../../view/matches.ts';
import type { LogView } from '../../view/view-lines.ts';
import type { ListedLog } from '../data/incident/listed-logs.ts';
import { useLogFilters } from '../data/incident/log-filters.ts';
import { useIsScanned } from '../data/incident/log-queries.ts';
import { useShortcut } from '../data/shortcuts.ts';
import { Button } from '../kit/button.tsx';
import { EmptyState } from '../kit/empty-state.tsx';
import { inertText } from '../kit/inert-text.ts';
import { CopyMenu } from './copy-menu.tsx';
import type { ValueMenuSlot } from './entry-fields.tsx';
import { FindBox } from './find-box.tsx';
import { FindOffers } from './find-offers.tsx';
import { LogLines } from './log-lines.tsx';
import { MatchStepper } from './match-stepper.tsx';
import { useFind } from './use-find.ts';
import { type Destination, useLogWalk } from './use-log-walk.ts';
import { useOpenings } from './use-openings.ts';
import { useRowWindow } from './use-row-window.ts';
import { type Narrowing, ViewOptions } from './view-options.tsx';

interface LogPaneProps {
  /** Several are merged by time. */
  logs: ListedLog[];
  selectedKey: string | null;
  mutedKeys: string[];
  destination: Destination;
  /** A value of the selected finding, to show only the lines that have it. */
  value: ValueMatches | null;
  query: FindQuery;
  onFind: (query: FindQuery) => void;
  /** More buttons for the chosen lines or the selected text. */
  actions?: ReactNode;
  filterBar: ReactNode;
  valueMenu: ValueMenuSlot;
  /** Called when the user clicks, scrolls or focuses the pane. */
  onUse: () => void;
  onClearValue: () => void;
  onOpen: (key: string) => void;
  onShowAll: () => void;
}

export function LogPane(props: LogPaneProps): ReactNode {
  const { settings, logView } = useApp();
  const { logs, selectedKey, mutedKeys, destination, value, query, actions, filterBar, valueMenu } = props;
  const { onFind, onUse, onClearValue, onOpen, onShowAll } = props;
  const [narrowing, setNarrowing] = useState<Narrowing>({ to: 'all', context: 0 });
  const find = useFind(query);
  const findSerial = query.text ? find.serial : null;

  const everyFinding: Matches = { kind: 'findings', exceptKeys: mutedKeys };
  const ofSelected: Matches = value ?? (selectedKey ? { kind: 'finding', key: selectedKey } : everyFinding);
  const matches: Matches = findSerial === null ? ofSelected : { kind: 'find', serial: findSerial };
  const single = logs.length === 1 ? logs[0] : null;
  const source = { logId: single?.id ?? null, filters: useLogFilters() };
  const isLive = logs.some((log) => log.isLive);
  const walk = useLogWalk(source, matches, destination, isLive);

  const narrowedTo = value ? 'matches' : narrowing.to;
  const only = { all: null, findings: everyFinding, matches }[narrowedTo];
  const [isScanned, isFolding, isRaw] = [
    useIsScanned(),
    useStore(settings.foldsTraces),
    useStore(settings.showsRawText),
  ];
  const { context } = narrowing;
  const view: LogView = { ...source, only, context, isFolding: isFolding && isScanned, unfolded: walk.unfolded };
  useEffect(() => logView.set(view));

  const [isLarge, setLarge] = useState(false);
  const toggleSize = (): void => setLarge(!isLarge);
  useShortcut({ keys: ['z'], description: 'Give the log all the room, or give it back', group: 'Log' }, toggleSize);

  const openings = useOpenings();
  const { text: expanded, stack: toggledStacks } = openings.lines;
  const look = { isRaw, foldsStacks: isFolding, mutedKeys, findSerial, expanded, toggledStacks };
  const rows = useRowWindow(view, look, walk);
  const timeInView =
    rows.window.rows[rows.window.row - rows.window.firstRow]?.time || (rows.window.times?.from ?? Number.NaN);

  return (
    <section
      className="log-pane panel"
      aria-label="Log"
      data-large={isLarge}
      onPointerDown={onUse}
      onWheel={onUse}
      onFocus={onUse}
    >
      <div className="pane-bar">
        <h2 className="eyebrow">Log</h2>
        <FindBox query={query} state={find} onChange={onFind} onStep={walk.step} />
        {!find.isSearching && !find.fault && (
          <MatchStepper
            {...{ source, matches }}
            onStep={walk.step}
            offers={(count) => (
              <FindOffers {...{ query, count, timeInView, onFind, onShowAll }} onGoToTime={walk.goToTime} />
            )}
          />
        )}
        {value && (
          <Button size="small" className="log-value" data-active title="Show all lines" onClick={onClearValue}>
            <span className="truncate">Only {inertText(value.text)}</span>
            <X aria-hidden />
          </Button>
        )}
        <span className="pane-bar-end">
          {actions}
          <CopyMenu {...{ view, logs }} lineCount={rows.window.lineCount} />
          <ViewOptions
            narrowing={{ to: narrowedTo, context }}
            hasReadableView={rows.window.hasReadableView}
            onChange={(next) => {
              if (next.to !== narrowedTo) onClearValue();
              setNarrowing(next.to === narrowedTo ? { ...narrowing, context: next.context } : next);
            }}
          />
          <Button
            variant="quiet"
            size="small"
            className="log-enlarge"
            icon={isLarge ? Minimize2 : Maximize2}
            label="Enlarge the log"
            aria-keyshortcuts="z"
            aria-pressed={isLarge}
            onClick={toggleSize}
          />
          {isLive && (
            <Button
              size="small"
              variant={walk.isFollowing ? 'quiet' : 'primary'}
              icon={ArrowDownToLine}
              label="Follow the end"
              aria-pressed={walk.isFollowing}
              onClick={() => walk.follow(!walk.isFollowing)}
            >
              {walk.isFollowing ? undefined : 'Follow'}
            </Button>
          )}
        </span>
      </div>
      {filterBar}
      {single?.absence ? (
        <EmptyState icon={FileX} heading="h3" title={`${inertText(single.name)} can’t be shown`}>
          {single.absence}
        </EmptyState>
      ) : (
        <LogLines
          {...{ logs, view, rows, matches, walk, openings, selectedKey, mutedKeys, valueMenu }}
          onOpen={(key) => {
            walk.stayFor(key);
            onOpen(key);
          }}
        />
      )}
    </section>
  );
}
