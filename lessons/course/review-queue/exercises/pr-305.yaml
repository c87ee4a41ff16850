kind: review
title: Pull request 305
dataset: terraform/queue-305-storage-costs
prompt: Four changes in place, to save money. Would you approve them?
findings: [protection-off]
hints:
  - Is every resource in the plan also in the diff?
  - Something besides the logs uses `keep_days`. Read what changes on the database.
comment: >
  The payroll database also uses keep_days, so its backup retention is cut from 30 days to 1. Please give the logs a
  setting of their own.
debrief: |
  The diff never mentions the database, and only the plan shows that it shares the setting. A mistake in payroll that
  is noticed on Monday could no longer be restored from Friday.
samples:
  pass: ["Request changes\nWe lose nearly all the payroll backups: only one day is kept."]
  fail: [Approve, "Request changes\nOne day of debug logs is not much."]
