kind: cell
language: jq
title: See what the policy sees
dataset: terraform/plan-pr-103-reporting-access
prompt: This prints the rule that pull request 103 creates. Notice which fields are lists, and which are `null` because the code leaves them unset.
starter: |
  .resource_changes[]
  | select(.change.actions == ["create"])
  | {type, after: .change.after}
shows: [ipv6_cidr_blocks]
