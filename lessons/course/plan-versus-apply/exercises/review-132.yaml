kind: review
title: Review pull request 132
dataset: terraform/target-misses-the-edit
prompt: The plan could hardly be quieter. Give your decision.
targets:
  - role: notice
    also: [No changes.]
    hazard: incomplete-plan
    why: Terraform looked only at `api_service`, and the edit is to `api_config`. Ask for a whole plan before you approve.
    outcome: The edit to the timeout is left out, since the plan never looked at its resource.
    misreadings:
      - The timeout stays at its new value, since production already has that value.
      - The edit to the timeout is made all the same, since an apply covers everything.
      - The resources that are not targeted are destroyed, since they are not in the plan.
    cure: Plan again without the target.
    hint: The diff changes a value. Which lines say what the plan made of that, and why?
comment: This plan is partial. It targets api_service, and the edit is to api_config. Please plan again without -target.
hints:
  - The diff changes a value. Should the plan for it be empty?
  - Compare the resource in the diff with the one that was refreshed, and read the `Warning`.
debrief: |
  `No changes` was true of the one resource that Terraform looked at. Applied like this, the timeout stays at 30, and the
  edit turns up in the next person's plan. When a diff changes a value and its plan is empty, find out why.
samples:
  pass:
    - "Request changes\nLines: 8\nComment: You used -target, so the file you edited was never looked at."
    - "Request changes\nLines: 8\nComment: Incomplete plan, please rerun it in full."
    - "Request changes\nLines: 3, 8\nComment: The wrong resource is targeted."
    - "Request changes\nLines: 8\nComment: This only covers api_service and misses the timeout change."
    - "Request changes\nLines: 3\nComment: It cannot be empty. This is only a partial plan."
    - "Request changes\nLines: 3\nComment: The diff changes api_config but the plan is empty"
    - "Request changes\nLines: 8\nComment: plan again in full please"
  fail:
    - Approve
    - "Request changes\nLines: 8\nComment: 120 seconds is too long."
