kind: spot
title: One attachment fewer
dataset: terraform/iam-policy-attachment
prompt: |
  The importer no longer needs to read S3, so its author deletes the block that gave it that policy. The block named one
  role, the importer's. Pick each name that loses the policy without the author meaning it to.
findings: []
targets:
  - text: '"tallybook-api"'
    label: A name that loses the policy is found
    why: The API loses the policy, though the deleted block never named it.
    hint: Who is listed here, besides the importer?
  - text: '"tallybook-backup"'
    label: A second is found
    why: The backup job loses it, and may fail unnoticed for a long time.
    hint: Read every entry under `roles`.
  - text: '"auditor"'
    label: A third is found
    why: A person loses it too.
    hint: Roles are not all that a policy can be attached to.
  - {text: "roles = [", optional: true}
  - {text: "users = [", optional: true}
hints:
  - The code named one role. How many names does the plan have?
  - Read the lists under `roles` and `users`.
debrief: |
  An `aws_iam_policy_attachment` owns every attachment of its policy in the whole account, whoever made them. Destroying it
  detaches them all. `aws_iam_role_policy_attachment` owns just one.
samples:
  pass: ["16, 17, 21"]
  fail: [none, "18", "16, 17", 8-25]
