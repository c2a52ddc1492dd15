import { keepPreviousData, type UseQueryResult, useQueries, useQuery } from '@tanstack/react-query';
import { type ErrorRecord, toIndexRow } from '../../catalogue/record.ts';
import type { CatalogueRow, SearchRequest } from '../../search/catalogue-search.ts';
import { PAGE_ROWS } from '../../search/paging.ts';
import type { RowRange } from '../kit/tall-scroller.ts';
import { useApp } from './app.ts';
import { useFullRecordFiles, useSegmentKeys } from './search-files.ts';
import type { SearchAnswer } from './search-worker.ts';
import { useCatalogueValue } from './use-catalogue.ts';

const WHILE_INDEXING_MS = 500;

/** The last answer stays until the next is there, and one from a part of the index is renewed as that grows. */
export function useSearch(request: SearchRequest): UseQueryResult<SearchAnswer> {
  const { search, logWorker } = useApp();
  const strategyCount = useCatalogueValue(({ strategies }) => strategies.size);
  const { data: files } = useFullRecordFiles();
  return useQuery({
    queryKey: ['search', useSegmentKeys(), strategyCount, files?.map(({ key }) => key).join(), request],
    queryFn(): Promise<SearchAnswer> {
      logWorker.endWarmUp();
      return search.search(request, files);
    },
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => state.status === 'success' && state.data?.isPartial === true && WHILE_INDEXING_MS,
    gcTime: 10_000,
  });
}

/** The rows of a range, with undefined for those still on their way. The pages on either side are fetched ahead. */
export function useSearchRows(answer: SearchAnswer, { first, end }: RowRange): (CatalogueRow | undefined)[] {
  const { search } = useApp();
  const firstPage = Math.max(1, Math.floor(first / PAGE_ROWS) - 1);
  const endPage = Math.min(Math.ceil(end / PAGE_ROWS) + (first > 0 ? 1 : 0), Math.ceil(answer.count / PAGE_ROWS));
  const pages = useQueries({
    queries: Array.from({ length: endPage - firstPage }, (_, index) => ({
      queryKey: ['search-page', answer.serial, firstPage + index],
      queryFn: () => search.page(answer, firstPage + index),
      gcTime: 5000,
    })),
  });
  return Array.from({ length: end - first }, (_, index) => {
    const page = Math.floor((first + index) / PAGE_ROWS);
    return (page === 0 ? answer.firstRows : pages[page - firstPage]?.data)?.[(first + index) % PAGE_ROWS];
  });
}

export function useRelatedRows(record: ErrorRecord): UseQueryResult<CatalogueRow[]> {
  const { search } = useApp();
  return useQuery({
    queryKey: ['related', useSegmentKeys(), record.id],
    queryFn: () => search.ask((api) => api.related(toIndexRow(record))),
  });
}
