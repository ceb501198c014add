# promtool test rules alerts-test.yaml
rule_files: [alerts.yaml]
tests:
  - interval: 1m
    input_series:
      - {series: 'up{job="landfall", instance="a"}', values: 1+0x20 0+0x20}
      - {series: 'up{job="landfall", instance="b"}', values: 0+0x40}
      - {series: 'landfall_deployments{instance="a", status="ready", health="unreachable"}', values: 0 1 0 0 2+0x36}
      - {series: 'landfall_deployments{instance="b", status="ready", health="unreachable"}', values: 0 1 0 0 2+0x36}
      - {series: 'landfall_deployments{instance="a", status="provisioning", health="unknown"}', values: 3+0x40}
      - {series: 'landfall_health_problems{instance="a", code="node-not-ready"}', values: 1+0x40}
      - {series: 'landfall_health_problems{instance="a", code="drift"}', values: 0+0x40}
    alert_rule_test:
      - {eval_time: 20m, alertname: LandfallDown, exp_alerts: []}
      - eval_time: 30m
        alertname: LandfallDown
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: No replica of Landfall answers.}
      - {eval_time: 7m, alertname: LandfallDeploymentsUnreachable, exp_alerts: []}
      - eval_time: 10m
        alertname: LandfallDeploymentsUnreachable
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "Deployments of which no region answers: 2."}
      - eval_time: 35m
        alertname: LandfallHealthProblems
        exp_alerts:
          - exp_labels: {severity: warning, code: node-not-ready}
            exp_annotations: {summary: "Problems with the code node-not-ready: 1."}
      - {eval_time: 35m, alertname: LandfallNotWatching, exp_alerts: []}
