# Alerts for whoever runs Landfall. They expect every replica's /metrics in a job called landfall.
# Every worker reports the whole fleet, so the rules take the highest figure and not the sum.
groups:
  - name: landfall-service
    rules:
      - alert: LandfallDown
        expr: absent(up{job="landfall"} == 1)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No replica of Landfall answers.
      - alert: LandfallQueueStuck
        expr: max(landfall_queue_oldest_seconds) > 300
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Work has waited for a worker for over five minutes.
      - alert: LandfallServerErrors
        expr: >-
          sum(rate(landfall_http_requests_total{status=~"5.."}[10m]))
          / sum(rate(landfall_http_requests_total[10m])) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 5% of the requests fail on Landfall's side.

  - name: landfall-fleet
    rules:
      - alert: LandfallDeploymentsUnreachable
        expr: max(landfall_deployments{status="ready", health="unreachable"}) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "Deployments of which no region answers: {{ $value }}."
      - alert: LandfallHealthProblems
        expr: max by (code) (landfall_health_problems{code!="snapshot-old"}) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "Problems with the code {{ $labels.code }}: {{ $value }}."
      - alert: LandfallSnapshotsOld
        expr: max(landfall_health_problems{code="snapshot-old"}) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "Regions whose backups have stopped: {{ $value }}."
      # Leave this one out if LANDFALL_HEALTH_SECONDS is 0.
      - alert: LandfallNotWatching
        expr: max(landfall_deployments{status="ready", health="unknown"}) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "Running deployments that have not been checked lately: {{ $value }}."
