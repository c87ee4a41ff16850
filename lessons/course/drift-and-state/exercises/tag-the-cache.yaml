kind: spot
title: Only a tag?
dataset: terraform/inline-rules-conflict
prompt: This is the plan for the diff above. Pick a line that shows what else it does, if it does anything.
findings: []
targets:
  - address: aws_security_group.cache
    attribute: ingress
    hazard: drift-reverted
    why: The rule that lets the workers reach the cache is taken away, though nobody edited it.
    hint: The diff only adds. Does the plan only add?
hints:
  - Which marked lines have nothing to do with a tag?
  - Read the lines marked `-`. Whose rule is that?
debrief: |
  The workers' rule is a resource of its own, in another file. But a group with inline `ingress` blocks takes them for its
  whole list, and removes any other. The next apply puts the rule back, and
  [the two go on undoing each other](https://github.com/londonaicentre/FLIP/pull/886). Write a group's rules one way only.
samples:
  pass: ["14", "16", "11"]
  fail: [none, "29"]
