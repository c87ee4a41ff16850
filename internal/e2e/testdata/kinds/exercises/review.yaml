kind: review
title: Review 103
prompt: Would you merge this?
dataset: terraform/plan-pr-103-reporting-access
hints: [Who can connect?]
samples:
  fail: ["Request changes\nLines: 11, 13\nComment: This deletes the security group rule. Opening the port is harmless."]
