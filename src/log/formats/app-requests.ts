import type { FormatSample, LogFormat } from '../format.ts';

/** A request as an application's own middleware logs it: at the start of the message, or in fields among other text. */
export const appRequests: LogFormat = {
  requests: [
    /^ *(?:[<>x-]{2,3} |HTTP )?(?<method>GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS) (?<path>\/\S*) (?:-> |=> |- |status=|responded |returned )?(?<status>\d{3})\b(?:.*?\b(?<ms>[\d.]+) ?ms\b)?/d,
    /\b(?:method|verb)="?(?<method>[A-Z]{3,7})"? (?:uri|URI|url|path)="?(?<path>\/[^\s"}]*)(?:.{0,300}?\blatency="?(?<ms>\d[\d.]* ?[nuµm]?s))?.{0,600}?\b(?:status|resp)=(?<status>\d{3})\b/d,
    // As `gcloud` prints those of Cloud Run.
    /^(?<method>[A-Z]{3,7}) (?<status>\d{3}) (?<path>https?:\/\/\S+)$/d,
  ],
  // Spring's, at the level of debug.
  answers: [/(?:^|: )Completed (?<status>\d{3}) [A-Z_]{2,40}$/d],
};

export const SAMPLES: FormatSample[] = [
  {
    text: '2026-01-05 10:00:00 INFO GET /kilns/7 -> 200 in 12ms',
    request: { method: 'GET', path: '/kilns/7', status: 200, durationMs: 12 },
  },
  {
    text: '[10:00:00 INF] HTTP GET /kilns responded 502 in 12.5000 ms',
    request: { method: 'GET', path: '/kilns', status: 502, durationMs: 12.5 },
  },
  {
    text: '2026-01-05T10:00:00Z   xxx GET /kilns 502 12ms -',
    request: { method: 'GET', path: '/kilns', status: 502, durationMs: 12 },
  },
  {
    text: '2026-01-05T10:00:00Z  INFO request{method=GET uri=/kilns version=HTTP/1.1}: tower_http::trace::on_response: finished processing request latency=12 ms status=502',
    request: { method: 'GET', path: '/kilns', status: 502, durationMs: 12 },
  },
  {
    text: 'I0105 10:00:00.123456       1 httplog.go:132] "HTTP" verb="GET" URI="/kilns" latency="1.5s" userAgent="kubectl" resp=502',
    request: { method: 'GET', path: '/kilns', status: 502, durationMs: 1500 },
  },
  {
    text: '2026-01-05 10:00:00 GET 502 https://a.test/kilns',
    request: { method: 'GET', path: 'https://a.test/kilns', status: 502 },
  },
  {
    text: '2026-01-05T10:00:00.123Z DEBUG 1 --- [nio-8080-exec-1] o.s.web.servlet.DispatcherServlet        : Completed 503 SERVICE_UNAVAILABLE',
    request: { method: '', path: '', status: 503 },
  },
];
