import type { HeadRule, LogFormat, PrefixRule, StepRules, Vocabulary } from './format.ts';
import { apache } from './formats/apache.ts';
import { appRequests } from './formats/app-requests.ts';
import { aspNet } from './formats/asp-net.ts';
import { awsLoadBalancer } from './formats/aws-load-balancer.ts';
import { buildKit } from './formats/buildkit.ts';
import { celery } from './formats/celery.ts';
import { cloudWatch } from './formats/cloudwatch.ts';
import { commonLog } from './formats/common-log.ts';
import { compose } from './formats/compose.ts';
import { cri } from './formats/cri.ts';
import { datadog } from './formats/datadog.ts';
import { dmesg } from './formats/dmesg.ts';
import { docker } from './formats/docker.ts';
import { ecs } from './formats/ecs.ts';
import { elasticsearch } from './formats/elasticsearch.ts';
import { envoy } from './formats/envoy.ts';
import { erlang } from './formats/erlang.ts';
import { gelf } from './formats/gelf.ts';
import { githubActions } from './formats/github-actions.ts';
import { gitlab } from './formats/gitlab.ts';
import { goRouters } from './formats/go-routers.ts';
import { googleCloud } from './formats/google-cloud.ts';
import { haproxy } from './formats/haproxy.ts';
import { hclog } from './formats/hclog.ts';
import { jenkins } from './formats/jenkins.ts';
import { journald } from './formats/journald.ts';
import { klog } from './formats/klog.ts';
import { ktor } from './formats/ktor.ts';
import { kubectl } from './formats/kubectl.ts';
import { loki } from './formats/loki.ts';
import { mongodb } from './formats/mongodb.ts';
import { monolog } from './formats/monolog.ts';
import { nextcloud } from './formats/nextcloud.ts';
import { nginx } from './formats/nginx.ts';
import { npm } from './formats/npm.ts';
import { oneLetterLevels } from './formats/one-letter-levels.ts';
import { openSsh } from './formats/openssh.ts';
import { openTelemetry } from './formats/opentelemetry.ts';
import { pasted } from './formats/pasted.ts';
import { phoenix } from './formats/phoenix.ts';
import { phpFpm } from './formats/php-fpm.ts';
import { platforms } from './formats/platforms.ts';
import { postgresql } from './formats/postgresql.ts';
import { rails } from './formats/rails.ts';
import { redis } from './formats/redis.ts';
import { serilog } from './formats/serilog.ts';
import { slog } from './formats/slog.ts';
import { squid } from './formats/squid.ts';
import { syslog } from './formats/syslog.ts';
import { systemctl } from './formats/systemctl.ts';
import { tornado } from './formats/tornado.ts';
import { traefik } from './formats/traefik.ts';
import { travis } from './formats/travis.ts';
import { uwsgi } from './formats/uwsgi.ts';

/** Where the rules of two formats fit one line, the earlier format wins. */
export const FORMATS: LogFormat[] = [
  cri,
  syslog,
  platforms,
  compose,
  buildKit,
  journald,
  dmesg,
  githubActions,
  gitlab,
  jenkins,
  travis,
  kubectl,
  systemctl,
  pasted,
  docker,
  loki,
  googleCloud,
  klog,
  redis,
  openSsh,
  oneLetterLevels,
  celery,
  rails,
  npm,
  erlang,
  postgresql,
  mongodb,
  serilog,
  hclog,
  cloudWatch,
  openTelemetry,
  gelf,
  nextcloud,
  monolog,
  nginx,
  apache,
  haproxy,
  envoy,
  traefik,
  awsLoadBalancer,
  datadog,
  slog,
  elasticsearch,
  ecs,
  commonLog,
  appRequests,
  uwsgi,
  goRouters,
  aspNet,
  tornado,
  squid,
  phpFpm,
  phoenix,
  ktor,
];

// Each rule is given every property, in one order, since a loop over objects of many forms is slow.
export const PREFIX_RULES: PrefixRule[] = FORMATS.flatMap(({ prefixes }) => prefixes ?? []).map(
  ({ pattern, suffix, when, isKept, isBox }) => ({ pattern, suffix, when, isKept, isBox }),
);
export const HEAD_RULES: HeadRule[] = FORMATS.flatMap(({ heads }) => heads ?? []).map(
  ({ pattern, levelOf, continues, opensEntry, isWrapped }) => ({ pattern, levelOf, continues, opensEntry, isWrapped }),
);
export const VOCABULARIES: Vocabulary[] = FORMATS.flatMap(({ vocabulary }) => vocabulary ?? []);
export const REQUEST_PATTERNS: RegExp[] = FORMATS.flatMap(({ requests }) => requests ?? []);
export const ANSWER_PATTERNS: RegExp[] = FORMATS.flatMap(({ answers }) => answers ?? []);
export const STEP_RULES: StepRules[] = FORMATS.flatMap(({ steps }) => steps ?? []);
