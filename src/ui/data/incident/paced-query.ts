import { hashKey } from '@tanstack/react-query';
import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import type { LogApi } from '../../../workers/log-api.ts';
import { useIncident } from '../app.ts';
import { type QuestionOrder, useLogQuery } from './log-queries.ts';

/** After an answer, the question rests for this many times as long as it took. */
const REST_FACTOR = 4;
const LONGEST_REST_MS = 5000;

interface PacedAnswer<Answer> {
  data: Answer | undefined;
  /** A newer answer is due. With a live log one always is, so there it is true only if the question has changed. */
  isOutdated: boolean;
  error: Error | null;
}

export const useIsFollowing = (): boolean =>
  useIncident()?.logs.some(({ live }) => live?.state === 'following') ?? false;

/** Like `useLogQuery`, for a costly question. Asked for every batch of a live log, it would hold up the new findings. */
export function usePacedQuery<Answer>(
  question: unknown[],
  ask: (api: Remote<LogApi>) => Promise<Answer>,
  isEnabled: boolean,
  order?: QuestionOrder,
): PacedAnswer<Answer> {
  const isFollowing = useIsFollowing();
  const asked = hashKey(question);
  const [resting, setResting] = useState<string | null>(null);
  const timed = async (api: Remote<LogApi>): Promise<{ answer: Answer; asked: string; ms: number }> => {
    const start = performance.now();
    return { answer: await ask(api), asked, ms: performance.now() - start };
  };
  const enabled = isEnabled && !(isFollowing && resting === asked);
  const { data, isPlaceholderData, error } = useLogQuery(question, timed, { ...order, enabled });
  useEffect(() => {
    if (!data || !isFollowing) return;
    setResting(data.asked);
    const timer = setTimeout(() => setResting(null), Math.min(REST_FACTOR * data.ms, LONGEST_REST_MS));
    return () => clearTimeout(timer);
  }, [data, isFollowing]);
  return { data: data?.answer, isOutdated: isPlaceholderData && !(isFollowing && data?.asked === asked), error };
}
