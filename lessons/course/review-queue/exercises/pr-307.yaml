kind: review
title: Pull request 307
dataset: terraform/queue-307-retire-fax-alarm
prompt: A disk changes size, and something is deleted. Would you approve it?
decision: approve
hints:
  - Does the plan do anything that the description leaves out?
  - Check which way `size` moves, and which resource is the one destroyed.
debrief: |
  The volume grows in place, and the author knows that the filesystem must follow. The one delete is an alarm, which
  holds no data and is announced.
samples:
  pass: [Approve]
  fail: ["Request changes\nThis deletes the search volume."]
