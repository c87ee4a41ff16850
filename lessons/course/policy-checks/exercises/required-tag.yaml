kind: policy
title: Require a tag
prompt: |
  Deny a plan that creates or updates one of the types in `billed` and leaves it with no `environment` in its `tags`. Do
  not hold up a plan over something that it destroys or leaves alone.
datasets:
  - terraform/plan-pr-102-rename-database
  - terraform/plan-pr-103-reporting-access
  - terraform/plan-pr-105-rightsize-api
  - terraform/user-data-in-place
hidden:
  - terraform/count-shift
  - terraform/count-shift-for-each
  - terraform/empty-state
  - terraform/scratch-volume-size
  - terraform/web-autoscaling-step-2
deny: [{missing_tag: environment}]
starter: |
  package main

  billed := {"aws_instance", "aws_db_instance", "aws_ebs_volume", "aws_sqs_queue"}

  deny contains msg if {
    some r in input.resource_changes
    r.type in billed
    r.change.after.tags.environment == ""
    msg := sprintf("%s has no environment tag", [r.address])
  }
hints:
  - When the tag is not there at all, is it equal to `""`?
  - >-
    Say what a good tag is, and object to anything else. Outside the rule, write
    `tagged(resource) if is_string(resource.tags.environment)`, and inside it `not tagged(r.change.after)`. But a
    resource that is destroyed has no tags afterwards either.
  - Add `some action in r.change.actions`, and ask whether `action in {"create", "update"}`.
model: |
  package main

  billed := {"aws_instance", "aws_db_instance", "aws_ebs_volume", "aws_sqs_queue"}

  deny contains msg if {
    some r in input.resource_changes
    r.type in billed
    some action in r.change.actions
    action in {"create", "update"}
    not tagged(r.change.after)
    msg := sprintf("%s has no environment tag", [r.address])
  }

  tagged(resource) if is_string(resource.tags.environment)
debrief: |
  The starter looked right and denied nothing, which is how policies usually fail. A bare
  `not r.change.after.tags.environment` passes here too, since a field inside `null` is missing. But it is silent when the
  field itself is `null`, so do not copy it for other settings. Asking for a string covers every case. If your provider sets
  default tags, check `tags_all`, which includes them.
samples:
  pass:
    - |
      package main

      deny contains r.address if {
        some r in input.resource_changes
        r.type in {"aws_instance", "aws_db_instance", "aws_ebs_volume", "aws_sqs_queue"}
        some action in r.change.actions
        action in {"create", "update"}
        not r.change.after.tags.environment
      }
    - |
      package main

      deny contains r.address if {
        some r in input.resource_changes
        r.type in {"aws_instance", "aws_db_instance", "aws_ebs_volume", "aws_sqs_queue"}
        not r.change.actions in [["delete"], ["no-op"]]
        object.get(r.change.after, ["tags", "environment"], "") == ""
      }
  fail:
    - |
      package main

      deny contains r.address if {
        some r in input.resource_changes
        r.type in {"aws_instance", "aws_db_instance", "aws_ebs_volume", "aws_sqs_queue"}
        not r.change.after.tags.environment
      }
    - |
      package main

      deny contains r.address if {
        some r in input.resource_changes
        r.type in {"aws_instance", "aws_db_instance", "aws_ebs_volume", "aws_sqs_queue"}
        "create" in r.change.actions
        not r.change.after.tags.environment
      }
