kind: review
title: Review pull request 144
dataset: terraform/copied-state-path
prompt: This is the first plan of a brand new service. Give your decision, and if you object, say what the apply would do.
findings: []
targets:
  - address: aws_dynamodb_table.invoices
    also: [aws_sqs_queue.invoices will be destroyed, 2 to destroy]
    hazard: data-destroyed
    why: |
      The invoices table belongs to another service, which is live. This plan destroys it, with all that it holds, and the
      queue too. It is no rename: this code is reading the wrong state.
    outcome: The other service's table is destroyed, with all its invoices.
    misreadings:
      - The table is only renamed to payroll, and keeps its invoices.
      - The table is only dropped from this state, and stays in AWS.
      - The invoices are copied to payroll's table before this one goes.
    cure: Give payroll its own state key, since it is sharing the wrong state.
    hint: What should the first plan of a new service have to destroy?
comment: >
  This destroys the invoices table and the invoices queue, which belong to another service. The key in backend.hcl still
  points at their state. Please give payroll a key of its own.
hints:
  - What should the last line of a new service's first plan look like?
  - Read each line that says `will be destroyed`. Then read `key` in the diff of `backend.hcl`.
debrief: |
  The comment in `backend.hcl` was updated, and the `key` was not. So Terraform holds payroll's code against invoices'
  state. It looks like a rename, but a `moved` block would be the wrong cure: payroll needs an empty state of its own.
  [It has happened for real](https://lafferty.ca/blog/2023-04-alarm-fatigue-and-ignorable-warnings).
samples:
  pass:
    - "Request changes\nLines: 9, 62\nComment: Wrong state file! This would delete the invoices table."
    - "Request changes\nComment: We'd wipe the DynamoDB table and drop the SQS queue of the invoices service."
    - "Request changes\nLines: 9, 62\nComment: The backend key was copied, so all the invoices data would be lost."
    - "Request changes\nLines: 9\nComment: This destroys the invoices table. Wrong state key."
    - "Request changes\nLines: 9, 62\nComment: The state key still points at invoices, so it destroys their resources."
    - "Request changes\nLines: 108\nComment: A new service should have nothing to destroy, and this deletes the invoices table."
  fail:
    - Approve
    - "Request changes\nLines: 9, 62\nComment: Please add some tags."
