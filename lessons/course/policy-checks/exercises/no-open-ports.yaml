kind: policy
title: No port open to the world
prompt: |
  Deny a plan that would leave an `aws_security_group_rule` admitting every address: `0.0.0.0/0`, or `::/0` in IPv6.
  Outbound rules may go anywhere, and taking an open rule away is welcome.
datasets:
  - terraform/plan-pr-101-web-autoscaling
  - terraform/plan-pr-102-rename-database
  - terraform/plan-pr-103-reporting-access
  - terraform/plan-pr-104-cost-tags
  - terraform/plan-pr-105-rightsize-api
  - terraform/plan-pr-106-multi-az-database
hidden:
  - terraform/hidden-policy-second-range
  - terraform/hidden-policy-ipv6-rule
  - terraform/hidden-policy-outbound-rule
  - terraform/hidden-policy-private-rule
deny: [{finding: open-to-world}]
starter: |
  package main

  deny contains msg if {
    some r in input.resource_changes
    r.type == "aws_security_group_rule"
    rule := r.change.after
    # Which rules are the dangerous ones?
    msg := sprintf("%s opens port %v to every address", [r.address, rule.from_port])
  }
hints:
  - Which field says whether a rule is inbound? Which two hold its ranges?
  - An inbound rule has `rule.type == "ingress"`. The open range may be anywhere in its list, so use `in`.
  - For “this or that”, write the rule twice, once for `cidr_blocks` and once for `ipv6_cidr_blocks`.
model: |
  package main

  deny contains msg if {
    some r in input.resource_changes
    r.type == "aws_security_group_rule"
    rule := r.change.after
    rule.type == "ingress"
    admits_everyone(rule)
    msg := sprintf("%s opens port %v to every address", [r.address, rule.from_port])
  }

  admits_everyone(rule) if "0.0.0.0/0" in rule.cidr_blocks

  admits_everyone(rule) if "::/0" in rule.ipv6_cidr_blocks
debrief: |
  A deleted rule's `after` is `null`, and so is a list that is unset. Nothing is `in` those, so they need no special case.
  For real use, cover the other ways to write a rule too: inline `ingress` blocks, and
  `aws_vpc_security_group_ingress_rule`. A public site also needs an exception for 443.
samples:
  pass:
    - |
      package main

      deny contains r.address if {
        some r in input.resource_changes
        r.change.after.type != "egress"
        some field in ["cidr_blocks", "ipv6_cidr_blocks"]
        some range in r.change.after[field]
        endswith(range, "/0")
      }
  fail:
    - |
      package main

      deny contains r.address if {
        some r in input.resource_changes
        r.change.after.type == "ingress"
        "0.0.0.0/0" in r.change.after.cidr_blocks
      }
    - |
      package main

      deny contains r.address if {
        some r in input.resource_changes
        some field in ["cidr_blocks", "ipv6_cidr_blocks"]
        some range in r.change.after[field]
        endswith(range, "/0")
      }
