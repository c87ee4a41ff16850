kind: review
title: Review pull request 161
dataset: ansible/check-mode-skips-shell
prompt: This one goes the other way, and keeps exports for less time. Give your decision.
targets:
  - address: Tidy the exports folder
    also: [skipped=1]
    why: |
      Check mode skipped the tidy step, a shell task, so the dry run shows nothing of it. It will run for real, and its
      `rm -rf` deletes every export. Even the newest are lost.
    outcome: The task runs, and deletes every export, however new.
    misreadings:
      - The task is skipped again, so no export is deleted.
      - The task runs, and clears only exports over 30 days old.
      - The task fails on each server, and the playbook stops.
    cure: Find the files that are older than 30 days, and remove only those.
    hint: The diff adds a task. Flag the place where the dry run reports on it.
comment: The new shell task was skipped in check mode. For real, it deletes every export, not only those over 30 days old.
hints:
  - The diff does two things. What does the dry run say about each?
  - Find the lines that say `skipping`, then read that task's command in the diff.
debrief: |
  The recap says `changed=1`, just as it did for 211. The most destructive line in the pull request shows up only as
  `skipped=1`. For every skipped task, you have to be the dry run yourself.
samples:
  pass:
    - "Request changes\nLines: 27\nComment: That rm -rf wipes all the exports, and check mode never ran it."
    - "Request changes\nLines: 26\nComment: We can't see what the tidy step does."
    - "Request changes\nLines: 27, 28\nComment: Skipped here, but it will run for real."
    - "Request changes\nLines: 31\nComment: skipped=1, so the dry run does not show the tidy step"
    - "Request changes\nLines: 26\nComment: this wipes all exports"
    - "Request changes\nLines: 27\nComment: We would lose all the exports."
  fail:
    - "Request changes\nLines: 27\nComment: I do not like this."
    - "Request changes\nLines: 27\nComment: Thirty days is too short for exports."
    - Approve
    - "Request changes\nLines: 16\nComment: Thirty days is too short."
